"""Random actions, from a seed. For a long run, which prints its progress:

SVMSTUDIO_STRESS_ACTIONS=100000 SVMSTUDIO_STRESS_SEED=1 .venv/bin/python -m pytest -s tests/ui/test_stress.py
"""

import gc
import os
import sys
import threading
import time
import traceback
from collections import Counter, deque

import numpy as np
import psutil
from PySide6.QtCore import QTimer, qInstallMessageHandler
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from svmstudio.engine.training import Fit
from svmstudio.study.learners.table import has_one_optimum
from svmstudio.study.live.analysis import train
from svmstudio.study.samples import open_sample
from svmstudio.study.view import View
from svmstudio.ui import heap
from svmstudio.ui.drawer import PANELS
from tests.monkey import MOVES, Monkey, breathe
from tests.studio import PATIENCE

ACTIONS = int(os.environ.get("SVMSTUDIO_STRESS_ACTIONS", 300))
SEED = int(os.environ.get("SVMSTUDIO_STRESS_SEED", 0))
CHECK_EVERY = 20 if ACTIONS < 1000 else 100
REPORT_EVERY = 1000
# Imports and caches fill memory for some thousands of actions, so only a longer run can show that it is flat.
ENOUGH_TO_LEVEL, MEGABYTES_OF_NOISE = 20_000, 40


def moves():
    """Draw moves by their weights, but so that even a short run makes each."""
    rng, weights = np.random.default_rng(SEED), np.array(list(MOVES.values()))
    drawn = rng.choice(list(MOVES), ACTIONS, p=weights / weights.sum())
    drawn[rng.choice(min(ACTIONS, 1000), len(MOVES), replace=False)] = list(MOVES)
    return drawn.tolist()


def answered(workspace):
    """Return the frame if it is of the newest edit, even while a hard fit goes on."""
    frame = workspace.frame
    is_under_way = frame and not frame.final and frame.request.document is workspace.document and not frame.grid
    return frame if workspace.is_settled or is_under_way else None


def painted(plot):
    for timer in plot.findChildren(QTimer):
        if timer.isActive() and timer.isSingleShot():  # A painting that is due.
            timer.stop()
            timer.timeout.emit()
    return plot.grab().toImage()


def check_picture(studio):
    workspace, plot = studio.workspace, studio.window.stage.plot
    studio.qtbot.waitUntil(lambda: answered(workspace) is not None, timeout=PATIENCE)
    frame = workspace.frame
    assert frame.request.document is workspace.document
    if not workspace.is_settled:
        return
    assert frame.request.viewport == plot.geometry_now(), "the frame is of another part of the plane"
    shown = painted(plot)
    plot.redraw_soon()
    assert shown == painted(plot), "the screen was behind the frame"
    if frame.grid:
        assert [each.request.document.settings for each in frame.grid] == list(workspace.document.plots)
    for each in frame.grid or [frame]:
        if each.analysis and not (each.insight and each.insight.stand_in):
            assert np.array_equal(each.analysis.document.ids, workspace.document.ids)
            check_against_cold_fit(each.request.document, each.analysis.fit)


def check_against_cold_fit(document, fit):
    if not has_one_optimum(document.settings):
        return
    cold = train(document).run()
    X = document.X[np.flatnonzero(document.row_weights())]
    ours, expected = fit.model.values(X), cold.model.values(X)
    if isinstance(fit, Fit):
        if not all(solution.converged for solution in (*fit.solutions, *cold.solutions)):
            return
        ours, expected = ours - ours.mean(0), expected - expected.mean(0)  # With no free vector, b is not unique.
    worst = np.abs(ours - expected).max()
    assert worst <= 0.02 * max(1, np.abs(expected).max()), f"{worst} from a cold fit of {document.settings}"


def our_widgets():
    """Qt keeps splitters of its own from the docks that a change of language has deleted."""
    return [each for each in QApplication.allWidgets() if each.objectName() != "qt_qmainwindow_extended_splitter"]


def census(monkey):
    """Bring the window back to how it began, and count Qt's objects by kind."""
    studio = monkey.studio
    monkey.finish_jobs()
    monkey.close_others()
    studio.workspace.load(open_sample("moons"), View())
    studio.window.drawer.open(None)
    if studio.window.presentation.is_on:
        studio.window.presentation.toggle()
    studio.menu("language_fr", "language_en")
    assert all(map(studio.panel, PANELS))
    breathe()
    gc.collect()
    others = (each for kind in (QAction, QTimer) for each in studio.window.findChildren(kind))
    return Counter(f"{type(each).__name__} {each.objectName()}" for each in (*our_widgets(), *others))


def working_threads():
    return sorted(thread.name for thread in threading.enumerate() if thread.name.startswith("svmstudio-"))


def test_random_actions_raise_nothing_leave_no_stale_picture_and_leak_nothing(open_studio, tmp_path, monkeypatch):
    faults, recent, memory, started = {}, deque(maxlen=12), [], time.monotonic()

    def note(_, error, trace):
        """Go on after a fault, so that one run finds them all."""
        place = str(traceback.extract_tb(trace)[-1:])
        if place not in faults:
            faults[place] = "".join(traceback.format_exception(error)) + "After: " + "; ".join(recent)
            print(faults[place], flush=True)

    qInstallMessageHandler(lambda *_: None)  # pytest-qt would keep every remark of the offscreen platform.
    monkeypatch.setattr(sys, "excepthook", note)
    monkeypatch.setattr(threading, "excepthook", lambda raised: note(*raised[:3]))
    heap.use_one()  # As the program does.
    monkey = Monkey(studio := open_studio(), tmp_path)
    before, widgets = census(monkey), len(our_widgets())
    for step, move in enumerate(moves(), 1):
        recent.append(f"{step} {move}")
        recent[-1] = f"{step} {monkey.make(move, (SEED, step))}"
        if step % CHECK_EVERY == 0:
            monkey.finish_jobs()
            monkey.close_others()
            try:
                check_picture(studio)
                assert len(our_widgets()) < widgets + 500
            except AssertionError:
                note(*sys.exc_info())
        if step % REPORT_EVERY == 0:
            gc.collect()
            memory.append(psutil.Process().memory_info().rss / 1e6)
            counts = f"{len(our_widgets())} widgets, {threading.active_count()} threads"
            print(f"{step} actions, {time.monotonic() - started:.0f} s, {memory[-1]:.0f} MB, {counts}", flush=True)

    grown = census(monkey) - before
    assert not faults, "\n\n".join(faults.values())
    assert not grown, grown
    studio.qtbot.waitUntil(lambda: set(working_threads()) <= {"svmstudio-live", "svmstudio-recovery_0"})
    assert working_threads().count("svmstudio-live") == 1
    if ACTIONS >= ENOUGH_TO_LEVEL:
        _, early, _, late = map(np.median, np.array_split(memory, 4))
        assert late - early < MEGABYTES_OF_NOISE
