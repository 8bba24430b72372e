import subprocess
import sys
import threading
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton

from svmstudio.ui.figures import dialog as dialog_module
from svmstudio.ui.figures.dialog import FigureDialog
from tests.studio import CTRL, LEFT, PATIENCE, SHIFT


def drawn(studio, dialog):
    studio.qtbot.waitUntil(lambda: not dialog.preview.is_busy, timeout=PATIENCE)
    return dialog.preview.image


def enter(entry, text):
    entry.selectAll()
    QTest.keyClick(entry, Qt.Key.Key_Backspace)
    QTest.keyClicks(entry, text)


def export(studio, dialog, path):
    QTest.mouseClick(dialog.export, LEFT)
    studio.name_file(path)
    studio.qtbot.waitUntil(path.exists, timeout=PATIENCE)
    return path


def texts(path):
    return [element.text for element in ElementTree.parse(path).findall(".//{*}text")]


def open_dialog(studio):
    studio.press("E", CTRL)
    return studio.dialog(FigureDialog)


@pytest.fixture
def dialog(studio):
    return open_dialog(studio)


def test_the_preview_follows_the_choices_and_the_file_is_what_it_showed(studio, dialog, tmp_path):
    assert drawn(studio, dialog).pixelColor(2, 2).name() == "#ffffff"
    studio.choose(dialog.form.presets, "One column of a journal")
    studio.choose(dialog.form.choices["look"], "Dark")
    enter(dialog.form.entries["title"], "<b>& $x$")
    shown = Image.fromqimage(drawn(studio, dialog)).convert("RGB")
    assert max(shown.getpixel((2, 2))) < 50 and "85 × 80 mm" in dialog.reading.text()
    with Image.open(export(studio, dialog, tmp_path / "a.png")) as image:
        assert image.size == (1004, 945)  # At 300 dots an inch.
        ours, theirs = (np.asarray(each.resize((60, 56), Image.Resampling.BOX), float) for each in (image, shown))
    assert np.abs(ours - theirs).mean() < 1.5


def test_the_preview_is_drawn_off_the_windows_thread(studio, monkeypatch):
    threads, real = [], dialog_module.preview
    monkeypatch.setattr(dialog_module, "preview", lambda *a: threads.append(threading.current_thread()) or real(*a))
    assert drawn(studio, open_dialog(studio)) and threads and threading.main_thread() not in threads


def test_another_unit_keeps_the_size(studio, dialog):
    studio.choose(dialog.form.presets, "Two columns of a journal")
    studio.choose(dialog.form.choices["unit"], "in")
    assert [dialog.form.entries[side].text() for side in ("width", "height")] == ["6.89", "4.72"]


@pytest.mark.parametrize(
    ("entry", "text", "said"), [("width", "99999", "at most"), ("dpi", "x", "Resolution"), ("font", "90", "no room")]
)
def test_a_refusal_says_why_and_goes_once_it_is_mended(studio, dialog, entry, text, said):
    enter(dialog.form.entries[entry], text)
    assert drawn(studio, dialog) is None and said in dialog.refusal.text()
    assert not dialog.export.isEnabled() and not dialog.copy.isEnabled()
    enter(dialog.form.entries[entry], "")
    assert drawn(studio, dialog) and dialog.export.isEnabled() and not dialog.refusal.isVisible()


def test_copying_offers_a_bitmap_and_a_drawing(studio, dialog, qtbot):
    studio.choose(dialog.form.presets, "A web page")
    QTest.mouseClick(dialog.copy, LEFT)
    qtbot.waitUntil(lambda: QApplication.clipboard().image().size().toTuple() == (800, 600), timeout=PATIENCE)
    assert b"<svg" in QApplication.clipboard().mimeData().data("image/svg+xml").data()
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    studio.press("C", CTRL | SHIFT)
    qtbot.waitUntil(lambda: QApplication.clipboard().image().width() == 1720, timeout=PATIENCE)


def test_the_program_ends_cleanly_with_a_figure_on_the_clipboard():
    script = """
from svmstudio.ui.figures import clipboard, exporting
exporting.start_without_display()
clipboard.offer_copy(clipboard.QImage(4, 4, clipboard.QImage.Format.Format_RGB32), b"<svg/>")
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_plot_is_exported_with_what_is_open_over_it(studio, tmp_path):
    studio.panel("inside").open("probe")
    studio.press("I")
    (value,) = studio.f([studio.workspace.view.probe])
    (key,) = (t for t in texts(export(studio, open_dialog(studio), tmp_path / "probe.svg")) if t.startswith("Probe"))
    assert float(key.rpartition(" ")[2].replace("−", "-")) == pytest.approx(value, rel=6e-3)
    studio.panel("inside").open("smo")
    studio.settle()
    studio.push(studio.panel("inside").player.buttons["back"])
    assert any("not the final model" in t for t in texts(export(studio, open_dialog(studio), tmp_path / "smo.svg")))


def test_the_tuning_map_is_the_one_that_was_searched_in_the_window(studio, tmp_path, qtbot):
    panel = studio.panel("tune")
    studio.menu("kernel_linear")
    studio.press("U")
    studio.push(panel.current)
    qtbot.waitUntil(lambda: not panel.tuner.is_busy, timeout=PATIENCE)
    studio.menu("kernel_rbf")
    dialog = open_dialog(studio)
    studio.choose(dialog.form.choices["figure"], "Tuning map")
    finding = panel.tuner.maps["linear"].finding
    assert finding.startswith("Linear") and finding in " ".join(texts(export(studio, dialog, tmp_path / "map.svg")))


def test_an_animation_is_exported_and_a_cancelled_one_writes_nothing(studio, tmp_path, qtbot):
    studio.menu("export_animation")
    dialog = studio.dialog(FigureDialog)
    studio.choose(dialog.form.choices["figure"], "Animation: A sweep of C")
    enter(dialog.form.entries["frames"], "3")
    with Image.open(export(studio, dialog, tmp_path / "a.gif")) as image:
        assert image.n_frames == 3
    qtbot.waitUntil(lambda: "Exported" in studio.window.stage.hint.text())
    studio.menu("export_animation")
    enter(dialog.form.entries["frames"], "600")
    QTest.mouseClick(dialog.export, LEFT)
    studio.name_file(tmp_path / "b.gif")
    progress = studio.dialog(QProgressDialog)
    qtbot.waitUntil(lambda: progress.value() > 0, timeout=PATIENCE)
    assert progress.maximum() == 600
    QTest.mouseClick(progress.findChild(QPushButton), LEFT)
    qtbot.waitUntil(lambda: "svmstudio-job" not in [thread.name for thread in threading.enumerate()])
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == ["a.gif"]
