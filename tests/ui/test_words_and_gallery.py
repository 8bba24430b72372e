"""Text and images in the window."""

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.datasets import load_digits

from svmstudio import SVC
from svmstudio.files.projects import load_project, save_project
from svmstudio.study.pictures.gallery import gallery_chart
from svmstudio.study.pictures.shapes import Markers, Raster, Text
from svmstudio.ui.importing.dialog import ImportDialog
from tests.corpus import messages, stripe, write_messages, write_stripes
from tests.studio import LEFT, PLAIN
from tests.ui.test_tables import accept_preview, until_loaded


def offered(studio):
    return [name for name in ("words", "gallery") if studio.window.commands.actions[name].isVisible()]


def shapes(studio, view, kind):
    studio.screenshot(view)
    return [shape for shape in view.chart.shapes if isinstance(shape, kind)]


def test_a_typed_message_gets_its_class_and_its_words(studio, tmp_path):
    assert offered(studio) == []
    studio.menu("open")
    studio.name_file(write_messages(tmp_path / "sms.txt"))
    accept_preview(studio)
    panel = studio.panel("words")
    assert offered(studio) == ["words"] and panel.explanation is None
    studio.press("W")
    QTest.keyClicks(studio.window.focusWidget(), "Le grand orage")
    f = studio.window.estimator().decision_function([["Le grand orage"]])[0]
    assert panel.answer.text().startswith("météo") and "left out" in panel.method.text()
    assert_allclose(panel.explanation.f, f)
    assert "grand" in panel.unknown.text() and "orage" in [text.text for text in shapes(studio, panel.pulls, Text)]
    assert panel.extremes.isHidden()
    studio.menu("kernel_linear")
    assert "exact" in panel.method.text() and "sucre" in [text.text for text in shapes(studio, panel.extremes, Text)]
    studio.workspace.select(studio.workspace.document.ids[4:5])
    assert panel.message.toPlainText() == messages()[0][4]
    studio.menu("sample_xor")
    assert offered(studio) == [] and studio.window.drawer.isHidden()


def test_show_takes_texts_and_a_project_keeps_them(open_studio, tmp_path):
    texts, labels = messages(classes=3)
    studio = open_studio(texts, labels, SVC(kernel="linear"))
    assert studio.window.estimator().predict(texts).tolist() == labels
    studio.menu("table")
    assert studio.screenshot(studio.window.drawer).std() > 5
    save_project(tmp_path / "p.svmstudio", studio.workspace.document, studio.workspace.view)
    document, _ = load_project(tmp_path / "p.svmstudio")
    assert document.dataset.X[:, 0].tolist() == texts
    assert_array_equal(document.X.toarray(), studio.workspace.document.X.toarray())


def test_the_gallery_of_a_folder_puts_a_misfiled_image_first(studio, tmp_path):
    folder = write_stripes(tmp_path / "stripes")
    stripe("across", seed=99).save(folder / "down" / "misfiled.png")
    studio.menu("open_folder")
    studio.name_file(folder)
    accept_preview(studio)
    until_loaded(studio, lambda: studio.choose(studio.window.sidebar.preparation.tested, "None"))
    panel, workspace = studio.panel("gallery"), studio.workspace
    assert offered(studio) == ["gallery"] and panel.album is None
    studio.press("G")
    first = shapes(studio, panel.view, Raster)[0]
    assert_array_equal(first.pixels[::4, ::4] & 255, stripe("across", seed=99))
    words = [text.text for text in shapes(studio, panel.view, Text)]
    assert words[:3] == ["Training images: 1 of 61 wrong, mistakes first", "across", "is down"]
    assert [mark.shape for mark in shapes(studio, panel.view, Markers)] == ["circle", "cross"]
    QTest.mouseClick(panel.view, LEFT, pos=QPoint(*first.corners[0].astype(int) + 9))
    assert workspace.document.dataset.files[workspace.selected_rows()].tolist() == ["down/misfiled.png"]
    QTest.keyClick(panel.view, Qt.Key.Key_PageDown)
    assert panel.place.text().startswith("2 /")
    studio.choose(panel.subjects, "Support vectors")
    assert sorted(panel.album.rows) == sorted(studio.window.estimator()[-1].support_)
    save_project(tmp_path / "p.svmstudio", workspace.document, workspace.view)
    document, _ = load_project(tmp_path / "p.svmstudio")
    assert document.image == workspace.document.image and document.dataset.files[-1] == "down/misfiled.png"


def test_a_dropped_folder_opens_at_the_size_that_is_chosen(studio, tmp_path):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(write_stripes(tmp_path / "stripes", 5))])
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(studio.window, kind(QPointF(600, 300), Qt.DropAction.CopyAction, content, LEFT, PLAIN))
    dialog = studio.dialog(ImportDialog)
    studio.choose(dialog.form.choices["image_size"], "8")
    accept_preview(studio)
    assert studio.window.points()[0].shape == (10, 64) and offered(studio) == ["gallery"]


def test_the_figure_of_digits_shows_every_class(open_studio):
    digits = load_digits()
    studio = open_studio(digits.data[:200], digits.target[:200], SVC())
    chart = gallery_chart(studio.workspace.analysis, 900, 600)
    rows = chart.pick(np.zeros(2), np.array([900, 100]))
    assert set(digits.target[rows]) == set(range(10))
