"""The points as a table, to read and to type in. It shares its selection with the plot."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QItemSelection, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QPushButton,
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from svmstudio.errors import InputError
from svmstudio.study.document import Document
from svmstudio.study.notation import number, read_number
from svmstudio.ui import building
from svmstudio.ui.building import configured, plain_label, tip
from svmstudio.ui.workspace import Workspace

ACROSS, UP, CLASS, WEIGHT, ALPHA, F = range(6)
_Role = Qt.ItemDataRole
_MEANINGS = {
    WEIGHT: "It multiplies the point's C. A weight of 0 leaves the point out.",
    ALPHA: "The point's multiplier in the dual: 0 unless it is a support vector.",
    F: "The machine's value at the point.",
}


class PointsModel(QAbstractTableModel):
    refused = Signal(str)

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.document = workspace.document

    def follow(self) -> None:
        old, new = self.document, self._workspace.document
        if old.ids is new.ids and old.columns == new.columns:
            self.document = new
            self.refresh(ACROSS)
        else:
            self.beginResetModel()
            self.document = new
            self.endResetModel()

    def refresh(self, first_column: int = ALPHA) -> None:
        if len(self.document):
            self.dataChanged.emit(self.index(0, first_column), self.index(len(self.document) - 1, F))

    def rowCount(self, parent: Any = None) -> int:
        return len(self.document)

    def columnCount(self, parent: Any = None) -> int:
        return F + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        if role == _Role.DisplayRole:
            return (*self.document.columns, "Class", "Weight", "α", "f(x)")[section] if across else section + 1
        return tip(_MEANINGS[section]) if role == _Role.ToolTipRole and across and section in _MEANINGS else None

    def flags(self, index: Any) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if index.column() < ALPHA else super().flags(index)

    def data(self, index: Any, role: int = _Role.DisplayRole) -> Any:
        row, column, document = index.row(), index.column(), self.document
        if role == _Role.TextAlignmentRole:
            return (
                Qt.AlignmentFlag.AlignCenter
                if column == CLASS
                else Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            )
        if role not in (_Role.DisplayRole, _Role.EditRole, _Role.ToolTipRole):
            return None
        if column == CLASS:
            return None if role == _Role.ToolTipRole else str(document.classes[document.labels[row]])
        value = self._value(row, column)
        if value is None:
            return None
        return number(value, 4) if role == _Role.DisplayRole else repr(value).removesuffix(".0")

    def _value(self, row: int, column: int) -> float | None:
        document, analysis = self.document, self._workspace.analysis
        if column < ALPHA:
            return float(document.weights[row] if column == WEIGHT else document.points[row, column])
        if not (analysis and analysis.fit.finished and analysis.shown is not None):
            return None
        (place,) = analysis.document.rows_of(document.ids[row : row + 1])
        if place < 0:
            return None
        if column == F and document.task == "regress":
            return float(analysis.document.scaling.columns(1, 2).undo(analysis.f[place : place + 1])[0])
        return float((analysis.alpha if column == ALPHA else analysis.f)[place])

    def setData(self, index: Any, value: Any, role: int = _Role.EditRole) -> bool:
        try:
            self._workspace.edit(self._typed(np.array([index.row()]), index.column(), str(value)), "Edit point")
        except InputError as error:
            self.refused.emit(f"Row {index.row() + 1}: {error}")
            return False
        self.refused.emit("")
        return True

    def _typed(self, rows: Any, column: int, text: str) -> Document:
        document = self.document
        if column == CLASS:
            names = [str(name) for name in document.classes]
            if text not in names:
                raise InputError('There is no class "{name}".', name=text)
            return document.relabel(rows, names.index(text))
        if column == WEIGHT:
            return document.reweigh(rows, read_number(text))
        point = document.points[rows]
        point[0, column] = read_number(text)
        return document.move(rows, point)


class _ClassDelegate(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: Any, index: Any) -> QWidget:
        editor = QComboBox(parent)
        editor.addItems([str(name) for name in index.model().document.classes])
        editor.activated.connect(lambda: self.commitData.emit(editor))
        return editor


class PointsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._mirroring = workspace, False
        self.model = PointsModel(workspace, self)
        self.table = configured(QTableView(), accessibleName="Points")
        self.table.setModel(self.model)
        self.table.setItemDelegateForColumn(CLASS, _ClassDelegate(self))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setWordWrap(False)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        # With ordinary headers Qt asks, at each painting, whether whole columns are selected: row by row.
        for header in (self.table.horizontalHeader(), self.table.verticalHeader()):
            header.setHighlightSections(False)
            header.setSelectionModel(QItemSelectionModel(self.model, self))
        self.add = QPushButton("Add a point")
        self.add.setToolTip("Add a point in the middle of the view, and type its coordinates.")
        self.fault = plain_label(name="fault", wrap=True)
        footer = building.row(self.add, self.fault, grow=self.fault, margins=(8, 6, 8, 6))
        self.setLayout(building.column(self.table, footer, spacing=0))
        for column in (CLASS, WEIGHT):
            self.table.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            self.table.setColumnWidth(column, self.fontMetrics().horizontalAdvance("Weight") + 14)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("−0.000000") * 4 + 190)
        self.add.clicked.connect(self._add_point)
        self.model.refused.connect(self.fault.setText)
        self.table.selectionModel().selectionChanged.connect(self._picked)
        workspace.document_changed.connect(self._follow)
        workspace.selection_changed.connect(self._mirror)
        workspace.frame_changed.connect(lambda: self.model.refresh() if self.isVisible() else None)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if self.isVisible():
            document = self._workspace.document
            self.model.follow()
            self.table.setColumnHidden(UP, document.is_pinned)
            self.table.setColumnHidden(CLASS, document.task != "classify")
            self._mirror()

    def _table_rows(self) -> Any:
        runs = [np.arange(run.top(), run.bottom() + 1) for run in self.table.selectionModel().selection().toList()]
        return np.unique(np.concatenate(runs)) if runs else np.empty(0, np.int64)

    def _picked(self) -> None:
        if not self._mirroring:
            self._workspace.select(self.model.document.ids[self._table_rows()])

    def _mirror(self) -> None:
        if not self.isVisible() or self.model.document is not self._workspace.document:
            return
        rows = self._workspace.selected_rows()
        if np.array_equal(rows, self._table_rows()):
            return
        selection = QItemSelection()
        for run in np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1) if len(rows) else ():
            selection.select(self.model.index(run[0], 0), self.model.index(run[-1], F))
        self._mirroring = True
        # Cleared first, since Qt would compare each old run with each new one.
        self.table.selectionModel().clearSelection()
        self.table.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
        self._mirroring = False
        if len(rows):
            self.table.scrollTo(self.model.index(rows[0], 0))

    def _add_point(self) -> None:
        workspace = self._workspace
        left, right, bottom, top = workspace.viewport.bounds if workspace.viewport else (0, 0, 0, 0)
        middle = np.array([[(left + right) / 2, (bottom + top) / 2]])
        workspace.edit(workspace.document.add(middle, workspace.label), "Add point")
        index: QModelIndex = self.model.index(len(workspace.document) - 1, ACROSS)
        self.table.setCurrentIndex(index)
        self.table.edit(index)
