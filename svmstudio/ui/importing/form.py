"""The choices of the import preview: how the file is written, and what is to be learned from it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QListView, QWidget

from svmstudio.files.datasets import Outline, ReadOptions
from svmstudio.files.readers.reports import FOLDER, IMAGE_FOLDER, TEXT_FOLDER
from svmstudio.language import phrase, tr
from svmstudio.ui.building import configured, plain_label, tip
from svmstudio.ui.controls import Choice

TASKS = {"classify": phrase("Classification"), "regress": phrase("Regression"), "detect": phrase("Anomaly detection")}

_SEPARATORS = {
    ",": phrase("Comma"),
    ";": phrase("Semicolon"),
    "\t": phrase("Tab"),
    " ": phrase("Blank"),
    "|": phrase("Bar"),
}
_IMAGE_SIZES = (8, 16, 28, 32, 48, 64, 96, 128)
_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "windows-1252": "Windows-1252",
    "windows-1250": "Windows-1250",
    "windows-1251": "Windows-1251",
    "macroman": "Mac Roman",
    "gb18030": "GB 18030",
    "shift_jis": "Shift JIS",
    "euc-kr": "EUC-KR",
}
# Each option's name in ReadOptions, its label, its meaning and its fixed values.
_FIELDS: dict[str, tuple[str, str, Mapping[Any, str]]] = {
    "target": (phrase("Target"), phrase("The column to predict."), {}),
    "task": (
        phrase("Task"),
        phrase("Whether the target holds classes or a quantity. Anomaly detection needs none."),
        TASKS,
    ),
    "sheet": (phrase("Sheet"), phrase("The sheet of the workbook that holds the table."), {}),
    "separator": (phrase("Separator"), phrase("What stands between cells."), _SEPARATORS),
    "decimal": (
        phrase("Decimals"),
        phrase("The decimal mark."),
        {".": phrase("Point, 1.5"), ",": phrase("Comma, 1,5")},
    ),
    "header": (
        phrase("Header"),
        phrase("Whether the first row names the columns."),
        {True: phrase("First row"), False: phrase("None")},
    ),
    "totals": (phrase("Totals"), phrase("Rows that sum up others are skipped, unless kept."), {"keep": phrase("Keep")}),
    "day_first": (
        phrase("Dates"),
        phrase("Whether 01/02/2024 is in February or January."),
        {True: phrase("Day first"), False: phrase("Month first")},
    ),
    "encoding": (phrase("Encoding"), phrase("Choose another if accented letters look wrong."), {}),
    "image_size": (phrase("Size"), phrase("The longer side, in pixels, to which all images are brought."), {}),
}


class ImportForm(QWidget):
    changed = Signal(str, object)  # A field of ReadOptions, and its new value.

    def __init__(self) -> None:
        super().__init__()
        self.choices: dict[str, Choice] = {}
        self._form = configured(QFormLayout(self), horizontalSpacing=10, verticalSpacing=7)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._writing = configured(plain_label(tr("How the file is written"), "heading"), indent=0)
        self._writing.setContentsMargins(0, 12, 0, 0)
        self._form.addRow(plain_label(tr("What to learn"), "heading"))
        for field, (name, meaning, _) in _FIELDS.items():
            if field == "sheet":
                self._form.addRow(self._writing)
            choice = self.choices[field] = Choice(tr(name), partial(self._picked, field))
            configured(choice, toolTip=tip(tr(meaning)), view=configured(QListView(), uniformItemSizes=True))
            self._form.addRow(tr(name), choice)
        widest = tr("Separator") + tr("{value} (auto)", value=tr(TASKS["detect"]))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance(widest) + 58)

    def _picked(self, field: str, value: object) -> None:
        self.changed.emit(field, value)

    def show_options(self, asked: ReadOptions, outline: Outline | None, pasted: bool) -> None:
        """Show what was asked for, and beside "auto" what was found. Hide what the format has no use for."""
        found = outline.options if outline else asked
        columns = outline.columns if outline else ()
        form = outline.format if outline else None
        table = not outline or found.header is not None
        dates = any(column.role in ("date", None) for column in columns) or asked.day_first is not None
        applies = {
            "target": bool(outline and form not in ("LIBSVM", FOLDER, IMAGE_FOLDER, TEXT_FOLDER)),
            "sheet": bool(outline and outline.sheets),
            "separator": not outline or found.separator is not None,
            "decimal": table,
            "header": table,
            "totals": table and form != "ARFF",
            "day_first": dates,
            "encoding": not pasted and found.sheet is None and form != IMAGE_FOLDER,
            "image_size": form in (FOLDER, IMAGE_FOLDER),
        }
        names: dict[str, Any] = {
            "target": [column.name for column in columns] if applies["target"] else [],
            "sheet": outline.sheets if outline else (),
            "image_size": _IMAGE_SIZES,
        }
        for field, choice in self.choices.items():
            values = {key: tr(text) for key, text in _FIELDS[field][2].items()}
            values |= _ENCODINGS if field == "encoding" else {name: str(name) for name in names.get(field, ())}
            wanted, value = getattr(asked, field), getattr(found, field)
            if wanted is not None and wanted not in values:  # Given by number, or in another spelling.
                wanted = wanted if value is None else value
                values.setdefault(wanted, str(wanted))
            guessed = wanted is None and value is not None
            automatic = tr("{value} (auto)", value=values.get(value, value)) if guessed else tr("Automatic")
            choice.offer([(None, automatic), *values.items()], wanted)
            self._form.setRowVisible(choice, applies.get(field, True))
