import gc
import subprocess
import sys
import threading
import tracemalloc
from types import SimpleNamespace

import numpy as np
from PySide6.QtTest import QTest

from svmstudio.engine.training import Training
from svmstudio.study.document import Recipe
from svmstudio.study.live import frames
from svmstudio.study.live.request import Request
from svmstudio.study.samples import open_sample, remake
from svmstudio.study.view import View, framing
from svmstudio.ui import jobs, status
from tests.studio import LEFT, PLAIN


def test_the_window_takes_edits_while_the_solver_is_stuck(studio, monkeypatch, qtbot):
    gate, advance = threading.Event(), Training.advance
    monkeypatch.setattr(Training, "advance", lambda self, seconds: gate.wait() and advance(self, seconds))
    before = studio.screenshot()
    try:
        with qtbot.assertNotEmitted(studio.window.settled):
            for x in (2.0, 2.2):
                QTest.mouseClick(studio.canvas.viewport(), LEFT, PLAIN, studio.pixel((x, 1.3)))
            qtbot.waitUntil(lambda: "provisional" in studio.window.stage.remark.text())
            at = studio.pixel((2.2, 1.3))
            assert np.abs(studio.screenshot() - before)[at.y(), at.x()].sum() > 100
    finally:
        gate.set()
    studio.settle()
    assert studio.workspace.analysis.fit.X.shape == (62, 2) and studio.window.stage.remark.isHidden()


def test_a_solve_that_follows_a_slow_job_says_so_without_a_wait_of_its_own(studio, monkeypatch, qtbot):
    gate, advance, workspace = threading.Event(), Training.advance, studio.workspace
    monkeypatch.setattr(Training, "advance", lambda self, seconds: gate.wait() and advance(self, seconds))
    monkeypatch.setattr(status, "_OVERDUE", 3600)
    monkeypatch.setattr(status, "_SILENCE", 3600)
    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr(jobs, "time", clock)
    try:
        jobs.run_job(studio.window, "Open", lambda: open_sample("xor"), lambda made: workspace.edit(made, "Open"))
        clock.monotonic = lambda: 3600.0
        qtbot.waitUntil(studio.window.stage.remark.isVisible)
    finally:
        gate.set()
    studio.settle()
    assert studio.window.stage.remark.isHidden()


def test_a_long_solve_shows_provisional_frames_that_claim_no_accuracy(monkeypatch):
    monkeypatch.setattr(frames, "_SLICE", 0.0)
    monkeypatch.setattr(frames, "_PATIENCE", 0.0)
    document = remake(open_sample("moons"), Recipe("moons", 8000, 0.3))
    first, *_, last = frames.Pipeline().answer(Request.of(document, View(), framing(document, None, 200, 150)))
    assert not first.final and "Training accuracy" not in [reading.name for reading in first.readings]
    assert last.final and last.analysis.fit.converged


def test_a_long_drag_holds_on_to_nothing(studio):
    viewport, start = studio.canvas.viewport(), studio.pixel(studio.window.points()[0][0])
    QTest.mousePress(viewport, LEFT, PLAIN, start)

    def held_after(steps):
        for step in range(steps):
            QTest.mouseMove(viewport, start + type(start)(1 + step % 20, 0))
            studio.settle()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        early, late = held_after(40), held_after(200)
    finally:
        tracemalloc.stop()
        QTest.mouseRelease(viewport, LEFT, PLAIN, start)
    assert late - early < 500_000  # One frame's image alone is 2 MB.


def test_the_window_is_built_before_any_slow_import():
    script = """
import sys
from svmstudio.ui import app
from svmstudio.ui import worker
worker.LiveWorker.submit = lambda *_: None
app.show(block=False).grab()
print([name for name in ("numba", "sklearn", "scipy", "pandas") if name in sys.modules])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_a_script_that_ends_with_a_panel_open_ends_quietly():
    script = """
from svmstudio.ui import app
from svmstudio.ui import worker
worker.LiveWorker.submit = lambda *_: None
windows = [app.show(block=False) for _ in range(2)]
for window, name in zip(windows, ("inside_dual", "scores")):
    window.commands.actions[name].trigger()
"""
    assert (
        "Traceback"
        not in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stderr
    )


def test_the_first_start_compiles_all_that_later_ones_look_for():
    """Or every start would wait for another process."""
    code = (
        "from svmstudio.study.live import grid, warmup; warmup.compile_all();"
        "print([each.__name__ for each in warmup.awaited() if not each.signatures])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"
