"""In a made-up language that has no Latin letter, any Latin word in the window has missed the catalogue."""

import html
import re
import string
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QGraphicsScene,
    QGraphicsTextItem,
    QMenu,
    QTabBar,
    QWidget,
)

from scripts import translations
from svmstudio import language
from svmstudio.engine.kernels import KERNELS
from svmstudio.errors import InputError
from svmstudio.study.inside import views_of
from svmstudio.study.inside.views import INSIGHTS
from svmstudio.study.learners.table import LEARNERS
from svmstudio.study.pictures.shapes import Text
from svmstudio.study.progress import unreported
from svmstudio.ui import translation
from svmstudio.ui.drawer import PANELS
from svmstudio.ui.figures.exporting import Order, render
from svmstudio.ui.figures.subject import Subject
from svmstudio.ui.figures.views import VIEWS
from svmstudio.ui.importing.dialog import ImportDialog
from tests.corpus import write_stripes
from tests.studio import PATIENCE
from tests.ui.test_tables import accept_preview

_FOREIGN = str.maketrans(string.ascii_letters, "".join(chr(a + k) for a in (0x430, 0x410) for k in range(26)))
_VERBATIM = r"(\{[^{}]*\}| \(--[^)]*\))"
# The same in every language: names, notation, keys and encodings. Users' words start with zz.
_NEUTRAL = {"svmstudio", "exp", "tanh", "log", "Ctrl", "Shift", "English", "Fran", "ais"}
_NEUTRAL |= {"UTF", "Windows", "Mac", "Roman", "JIS", "EUC"}
_UNREAD = r"zz\w*\.\w+|/tmp\S*|\S*[/\\]zz\S*|\(\*?\.[^)]*\)"  # Paths, and endings of files.
_PROPERTIES = ("text", "title", "toolTip", "iconText", "placeholderText", "windowTitle", "accessibleName", "suffix")
_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)


def _foreign(text):
    return "".join(part if k % 2 else part.translate(_FOREIGN) for k, part in enumerate(re.split(_VERBATIM, text)))


def _is_qts(each):
    """Qt's own catalogue translates its file dialog and its standard buttons."""
    parent = each.parent()
    if isinstance(parent, QDialogButtonBox) and each.inherits("QAbstractButton"):
        return parent.standardButton(each) != parent.StandardButton.NoButton
    # pyqtgraph gives each scene an action for a menu that is never shown.
    return each.objectName().startswith("qt_") or isinstance(parent, QTabBar | QGraphicsScene)


def _texts(root):
    if isinstance(root, QFileDialog):
        yield from (root.windowTitle(), *set(root.nameFilters()) - {"All Files (*)"})
        return
    if isinstance(root, QWidget | QAction) and not _is_qts(root):
        yield from (root.property(name) for name in _PROPERTIES)
    if isinstance(root, QTabBar):
        yield from (read(k) for k in range(root.count()) for read in (root.tabText, root.tabToolTip))
    if model := (root.model() if isinstance(root, QAbstractItemView) or root.inherits("QComboBox") else None):
        cells = [model.index(i, j) for i in range(min(model.rowCount(), 40)) for j in range(12)]
        yield from (cell.data(role) for cell in cells if cell.isValid() for role in _ROLES)
        columns = {cell.column() for cell in cells if cell.isValid()}
        yield from (model.headerData(j, Qt.Orientation.Horizontal, role) for j in columns for role in _ROLES)
    if root.inherits("QGraphicsView"):
        yield from (item.toPlainText() for item in root.scene().items() if isinstance(item, QGraphicsTextItem))
    for child in root.children():
        yield from _texts(child)


class Reader:
    """Gathers all that the window says."""

    def __init__(self, studio, seen):
        self.studio, self.seen = studio, seen

    def read(self):
        self.studio.window.grab()
        self.seen.update(text for text in _texts(self.studio.window) if isinstance(text, str))

    def visit(self, *names):
        for name in names:
            action = self.studio.window.commands.actions[name]
            if action.isVisible() and action.isEnabled():
                self.studio.menu(name)
                self.read()

    def panels(self):
        self.visit(*PANELS, *(f"inside_{name}" for name in INSIGHTS))
        self.studio.window.drawer.open(None)

    def dialogs(self, *names):
        for name in names:
            self.studio.menu(name)
            dialog = self.studio.dialog(QDialog)
            self.read()
            dialog.reject()

    def figures(self):
        workspace = self.studio.workspace
        view = replace(workspace.view, line=((0.0, 0.0), (1.0, 1.0)))
        subject = Subject(workspace.document, view)
        for name in VIEWS:
            try:
                render(subject, Order(name), ".svg", unreported)
            except InputError as error:
                self.seen.add(str(error))

    def leaks(self, *users):
        allowed = _NEUTRAL | set(users)
        plain = {re.sub(_UNREAD, "", html.unescape(re.sub(r"<[^>]*>", " ", t))) for t in self.seen}
        assert sum(not text.isascii() for text in plain) > 200
        words = {text: set(re.findall("[A-Za-z][A-Za-z_]{2,}", text)) - allowed for text in plain}
        return sorted(text for text, found in words.items() if any(not word.startswith("zz") for word in found))


@pytest.fixture(scope="module")
def made_up():
    known = {text: _foreign(text) for name in translations.CATALOGUES for text in translations.gather(name)}
    return language.Language(lambda text: known.get(text, text))


@pytest.fixture
def reader(open_studio, made_up, monkeypatch):
    seen, make = set(), Text.__init__

    def record(self, *args, **kwargs):
        make(self, *args, **kwargs)
        seen.add(self.text)

    monkeypatch.setattr(Text, "__init__", record)
    monkeypatch.setattr(translation, "language_of", lambda code: made_up)
    monkeypatch.setattr(language, "_installed", made_up)
    return Reader(open_studio(), seen)


def test_a_word_that_missed_the_catalogue_is_found(reader):
    reader.studio.window.canvas.setToolTip(language.tr("Something forgotten"))
    Text("Drawn words", 0, 0)
    reader.read()
    assert {"Something forgotten", "Drawn words"} <= set(reader.leaks())


@pytest.mark.parametrize("task", ["classify", "regress", "detect"])
def test_each_learner_with_its_panels_and_figures(reader, task):
    reader.visit(task, "kernel_linear", "lift", "projected", "lift")
    reader.figures()
    reader.panels()
    for name, learner in LEARNERS.items():
        if learner.task == task:
            reader.visit(f"learner_{name}", *(f"inside_{view}" for view in views_of(learner) if not learner.is_svm))
    assert reader.leaks(*KERNELS) == []


def test_menus_dialogs_kernels_and_the_grid(reader):
    reader.visit("sample_pinwheel", "scores", "inside_dual", "kernel_sigmoid", "kernel_lift_xy", "compare", "compare")
    reader.visit("sample_xor", "active_start", "active_stop")
    for menu in reader.studio.window.findChildren(QMenu):
        menu.aboutToShow.emit()
    actions = reader.studio.window.commands.actions
    opening = ("open", "open_folder", "save_as", "keys", "about")
    reader.dialogs(
        *(name for name in actions if name in opening or (actions[name].text().endswith("…") and "export" in name))
    )
    assert reader.leaks(*KERNELS) == []


def test_a_table_from_its_preview_to_its_tuning(reader, tmp_path):
    studio, random = reader.studio, np.random.default_rng(0)
    rows = [f"{k},{random.normal():.2f},{random.normal() + k % 2:.2f},zz{k % 3},,zzclass{k % 2}" for k in range(60)]
    (tmp_path / "zzrows.csv").write_text("\n".join(["zzid,zzu,zzv,zzkind,zzvoid,zztarget", *rows]))
    studio.menu("open")
    studio.name_file(tmp_path / "zzrows.csv")
    dialog = studio.dialog(ImportDialog)
    studio.qtbot.waitUntil(lambda: dialog.report is not None, timeout=PATIENCE)
    reader.read()
    accept_preview(studio)
    reader.panels()
    reader.visit("lift", "map")
    studio.qtbot.waitUntil(lambda: not studio.window.tuner.is_busy, timeout=PATIENCE)
    reader.read()
    assert reader.leaks(*KERNELS) == []


def test_texts_and_images(reader, tmp_path):
    studio = reader.studio
    lines = [f"zzclass{k % 2}\tzzone{k % 2} zztwo{k % 5} zzthree{k} zzfour zzfive zzsix{k % 7}" for k in range(60)]
    (tmp_path / "zztexts.txt").write_text("\n".join(lines))
    folder = write_stripes(tmp_path / "zzimages")
    for k, each in enumerate(sorted(folder.iterdir())):
        for n, image in enumerate(sorted(each.iterdir())):
            image.rename(each / f"zz{n}{image.suffix}")
        each.rename(folder / f"zzclass{k}")
    for path, panel in ((tmp_path / "zztexts.txt", "words"), (folder, "gallery")):
        studio.workspace.history.setClean()
        studio.window.filing.open(path)
        accept_preview(studio)
        reader.visit("kernel_linear", panel)
    # The columns of a folder have names of their own, which files and models refer to.
    assert reader.leaks(*KERNELS, "pixel", "column", "text", "class", "file") == []


def test_no_french_menu_underlines_a_letter_twice(open_studio, monkeypatch):
    french = translation.language_of("fr")
    monkeypatch.setattr(translation, "language_of", lambda code: french)
    monkeypatch.setattr(language, "_installed", french)
    monkeypatch.setattr("svmstudio.ui.commands.part_mnemonics", lambda menu: None)  # It would hide a clash.
    window = open_studio().window
    twice = []
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        marked = [
            (found[1].lower(), each.text()) for each in menu.actions() if (found := re.search("&(.)", each.text()))
        ]
        twice += [text for letter, text in marked if [other for other, _ in marked].count(letter) > 1]
    assert window.menuBar().actions()[0].text() == "&Fichier" and twice == []
