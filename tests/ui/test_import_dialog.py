"""The import preview, worked by mouse and keyboard."""

import threading

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from svmstudio.errors import InputError
from svmstudio.files.datasets import Pasted, read_report
from svmstudio.ui.importing.dialog import ImportDialog
from svmstudio.ui.theme import style_sheet

TABLE = "id,age,size,label\n1,30,1.5,p\n2,40,2.25,q\n3,,0.5,p\n4,20,3.5,q\n"
LEFT = Qt.MouseButton.LeftButton


class Preview:
    def __init__(self, qtbot, parent, source):
        try:
            first = read_report(source)
        except InputError as error:
            first = error
        self.qtbot, self.chosen, self.dialog = qtbot, [], ImportDialog(parent, source, first)
        self.dialog.chosen.connect(self.chosen.append)
        self.dialog.open()
        self.settle()

    def settle(self):
        self.qtbot.waitUntil(lambda: not self.dialog.busy)

    def row(self, row):
        model = self.dialog.columns.model()
        return [model.index(row, k).data() for k in range(model.columnCount())]

    def click(self, row, column, modifier=Qt.KeyboardModifier.NoModifier):
        table = self.dialog.columns
        self.qtbot.mouseClick(
            table.viewport(), LEFT, modifier, table.visualRect(table.model().index(row, column)).center()
        )

    def give(self, row, role):
        self.click(row, 1)
        menu = self.dialog.columns.menu
        action = next(action for action in menu.actions() if action.text() == role)
        self.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())

    def pick(self, field, text):
        choice = self.dialog.form.choices[field]
        assert choice.isVisible()
        self.qtbot.keyClicks(choice, text)

    def press(self, key):
        self.qtbot.keyClick(self.dialog.focusWidget(), key)

    def enter(self):
        self.press(Qt.Key.Key_Return)
        self.qtbot.waitUntil(lambda: bool(self.chosen))
        return self.chosen[0]


@pytest.fixture
def preview(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)
    parent.setStyleSheet(style_sheet())
    parent.show()
    yield lambda source: Preview(qtbot, parent, Pasted(source) if isinstance(source, str) else source)
    qtbot.waitUntil(lambda: all(thread.name != "svmstudio-preview" for thread in threading.enumerate()))


def test_it_shows_each_column_and_enter_accepts(preview):
    shown = preview(TABLE)
    assert shown.row(0)[:2] == ["id", "Left out"]
    assert shown.row(1)[:6] == ["age", "Number", "30", "10", "30", "1"]
    assert "4 rows, 2 features" in shown.dialog.summary.text()
    assert shown.enter().X.shape == (4, 2)


def test_escape_chooses_nothing_even_while_reading(preview, qtbot):
    shown = preview(TABLE)
    shown.give(1, "Category")
    shown.press(Qt.Key.Key_Return)
    shown.press(Qt.Key.Key_Escape)
    qtbot.wait(60)
    assert not shown.chosen


def test_enter_waits_for_the_last_of_several_changes(preview):
    shown = preview(TABLE)
    shown.give(1, "Category")
    shown.give(0, "Number")
    assert [feature.kind for feature in shown.enter().features] == ["number", "category", "number"]


def test_a_role_goes_to_every_chosen_column(preview):
    shown = preview(TABLE)
    shown.click(0, 0)
    shown.click(1, 0, Qt.KeyboardModifier.ShiftModifier)
    shown.give(1, "Category")
    assert [feature.kind for feature in shown.enter().features] == ["category", "category", "number"]


def test_another_target_brings_its_own_task(preview):
    shown = preview(TABLE)
    shown.pick("target", "s")
    data = shown.enter()
    assert (data.target, data.task, data.features[-1].name) == ("size", "regress", "label")


def test_a_faulty_cell_is_shown_and_mended_from_the_keyboard(preview, qtbot):
    shown = preview(TABLE.replace("40", "<b>4O"))
    assert '"<b>4O" is not a number' in shown.dialog.fault.text()
    assert "--" not in shown.dialog.fault.text()
    assert shown.dialog.fault.textFormat() == Qt.TextFormat.PlainText
    shown.press(Qt.Key.Key_Return)
    assert shown.dialog.isVisible()
    shown.press(Qt.Key.Key_Space)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
        qtbot.keyClick(shown.dialog.columns.menu, key)
    assert shown.enter().features[0].levels == ("20", "30", "<b>4O")


def test_a_wrong_separator_shows_its_fault_in_place_and_can_be_undone(preview):
    shown = preview(TABLE)
    shown.pick("separator", "t")
    shown.settle()
    assert shown.dialog.fault.isVisible()
    assert not shown.dialog.open_button.isEnabled()
    shown.qtbot.keyClick(shown.dialog.form.choices["separator"], Qt.Key.Key_Home)
    assert len(shown.enter()) == 4


def test_an_empty_sheet_leaves_the_others_on_offer(preview, tmp_path):
    book = openpyxl.Workbook()
    for line in TABLE.splitlines():
        book.active.append(line.split(","))
    book.create_sheet("Blank")
    book.save(tmp_path / "book.xlsx")
    shown = preview(tmp_path / "book.xlsx")
    shown.pick("sheet", "b")
    shown.settle()
    assert "is empty" in shown.dialog.fault.text()
    assert shown.dialog.form.choices["sheet"].count() == 3


def test_a_wide_table_with_long_names_fits_a_small_screen(preview):
    header = ",".join(f"{'long ' * 40}{j}" for j in range(2000))
    dialog = preview(f"{header}\n" + (",".join(["0.5"] * 2000) + "\n") * 3).dialog
    assert dialog.columns.model().rowCount() == 2000
    assert dialog.width() <= 1280
    assert dialog.height() <= 680
