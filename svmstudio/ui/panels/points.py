"""The points as a table, to read and to type in. It shares its selection with the plot."""

from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QCoreApplication,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QComboBox,
    QHeaderView,
    QPushButton,
    QTableView,
    QWidget,
)

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.notation import number
from svmstudio.ui import building
from svmstudio.ui.building import configured, follow_type, plain_label, tip
from svmstudio.ui.panels.cells import PlainCells, QuickTable
from svmstudio.ui.panels.point_columns import CLASS, Column, Value, columns_of
from svmstudio.ui.workspace import Workspace

_Role = Qt.ItemDataRole
_Hint = QAbstractItemDelegate.EndEditHint
_SELECTABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_LAG_MILLISECONDS = 100
_MEASURED = 30  # The rows, and the columns, whose cells decide the widths.
_NUMERALS = set("0123456789.,+-−")
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class PointsModel(QAbstractTableModel):
    refused = Signal(str)
    typed = Signal(int)  # The row.

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.document = workspace.document
        self.columns: list[Column] = []
        self._analysis: object = None

    def follow(self) -> bool:
        """Catch up with the document; return whether the rows or the columns are new."""
        old, new = self.document, self._workspace.document
        if self._analysis is not self._workspace.analysis:
            self._analysis = self._workspace.analysis
            self.refresh(derived=True)
        same = (
            old.ids is new.ids and old.held_out is new.held_out and (old.columns, old.task) == (new.columns, new.task)
        )
        if same and self.columns:
            self.document = new
            if new is not old:
                self.refresh(derived=False)
            return False
        self.beginResetModel()
        self.document, self.columns = new, columns_of(new)
        self.endResetModel()
        return True

    def refresh(self, derived: bool) -> None:
        """The two kinds of column are refreshed apart, so that a frame does not disturb a cell that is being typed."""
        changed = [k for k, column in enumerate(self.columns) if column.derived == derived]
        if changed and len(self.document):
            self.dataChanged.emit(self.index(0, changed[0]), self.index(len(self.document) - 1, changed[-1]))

    def rowCount(self, parent: Any = None) -> int:
        return len(self.document)

    def columnCount(self, parent: Any = None) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        column = self.columns[section] if orientation == Qt.Orientation.Horizontal and self.columns else None
        if role == _Role.DisplayRole:
            return column.title if column else section + 1
        return tip(column.meaning or column.title) if column and role == _Role.ToolTipRole else None

    def flags(self, index: Any) -> Qt.ItemFlag:
        editable = self.columns[index.column()].write is not None
        return _SELECTABLE | Qt.ItemFlag.ItemIsEditable if editable else _SELECTABLE

    def data(self, index: Any, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.TextAlignmentRole:
            return _RIGHT
        if role not in (_Role.DisplayRole, _Role.EditRole):
            return None
        value = self._value(index.row(), self.columns[index.column()])
        if not isinstance(value, float):
            return value
        return (
            number(value, 4 if abs(value) < 1e4 else 7) if role == _Role.DisplayRole else repr(value).removesuffix(".0")
        )

    def _value(self, row: int, column: Column) -> Value:
        if not column.derived:
            return column.read(self.document, row)
        analysis = self._workspace.analysis
        if not (analysis and analysis.fit.finished):
            return None
        (place,) = analysis.document.rows_of(self.document.ids[row : row + 1])
        return column.read(analysis, place) if place >= 0 else None

    def setData(self, index: Any, value: Any, role: int = _Role.EditRole) -> bool:
        write = self.columns[index.column()].write
        assert write is not None
        try:
            self._workspace.edit(write(self.document, index.row(), str(value)), tr("Edit point"))
        except InputError as error:
            self.refused.emit(tr("Row {number}: {cause}", number=index.row() + 1, cause=str(error)))
            return False
        self.refused.emit("")
        self.typed.emit(index.row())
        return True


class _Delegate(PlainCells):
    def createEditor(self, parent: QWidget, option: Any, index: Any) -> QWidget:
        model = index.model()
        if model.columns[index.column()].title != tr(CLASS) or not model.columns[index.column()].narrow:
            return super().createEditor(parent, option, index)
        editor = QComboBox(parent)
        editor.addItems([str(name) for name in model.document.classes])
        editor.activated.connect(lambda: self.commitData.emit(editor))
        return editor


class _Table(QuickTable):
    entered = Signal()  # Enter has closed a cell's editor.

    def closeEditor(self, editor: QWidget, hint: _Hint) -> None:
        super().closeEditor(editor, hint)
        if hint == _Hint.SubmitModelCache:
            self.entered.emit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and self._takes(event):
            event.accept()
            return True
        return super().event(event)

    def _takes(self, key: QKeyEvent) -> bool:
        """A digit on a cell starts a number, and a letter in the list of classes picks one: neither is a shortcut."""
        is_letter = key.text().isalpha() and not key.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
        return key.text() in _NUMERALS or (is_letter and self.state() == self.State.EditingState)


class _AddButton(QPushButton):
    """Whoever types straight on after one point means the next, and not the shortcut of a class."""

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.text() in _NUMERALS):
            return super().event(event)
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self.click()
            if (editor := self.window().focusWidget()) and editor is not self:
                QCoreApplication.sendEvent(editor, event)
        return True


class PointsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._mirroring = workspace, False
        self._new_id: int | None = None  # Of the point that has been added and is being typed.
        self.model = PointsModel(workspace, self)
        self.table = configured(_Table(), accessibleName=tr("Points"))
        self.table.setModel(self.model)
        self.table.setItemDelegate(_Delegate(self))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setWordWrap(False)
        self.table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.table.setTabKeyNavigation(False)
        # With ordinary headers Qt asks, at each painting, whether whole columns are selected: row by row.
        for header in (self.table.horizontalHeader(), self.table.verticalHeader()):
            header.setHighlightSections(False)
            header.setSelectionModel(QItemSelectionModel(self.model, self))
        self.add = configured(_AddButton(tr("Add a point")), autoDefault=True)
        self.add.setToolTip(tr("Add a point in the middle of the view, and type its coordinates."))
        self.fault = plain_label(name="fault", wrap=True)
        footer = building.row(self.add, self.fault, grow=self.fault, margins=(8, 6, 8, 6))
        self.setLayout(building.column(self.table, footer, spacing=0))
        self.add.clicked.connect(self._add_point)
        self.model.refused.connect(self.fault.setText)
        self.model.typed.connect(self._keep_in_view)
        self.table.entered.connect(self._type_on)
        self.table.selectionModel().selectionChanged.connect(self._picked)
        self._lag = QTimer(self, singleShot=True, interval=_LAG_MILLISECONDS)
        self._lag.timeout.connect(self._follow)
        follow_type(self, self._size_columns)
        workspace.document_changed.connect(self._follow_soon)
        workspace.selection_changed.connect(self._mirror)
        workspace.frame_changed.connect(self._follow_soon)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow_soon(self) -> None:
        """Qt takes longer to paint a page of numbers than the plot takes, so a drag refreshes it only now and then."""
        if not self._workspace.in_gesture:
            self._follow()
        elif self.isVisible() and not self._lag.isActive():
            self._lag.start()

    def _follow(self) -> None:
        if self.isVisible():
            if self.model.follow():
                self._size_columns()
            self._mirror()

    def _size_columns(self) -> None:
        header, editable, modes = self.table.horizontalHeader(), self.model.document.is_editable, QHeaderView.ResizeMode
        self.add.setVisible(editable)
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header.setSectionResizeMode(modes.Stretch if editable else modes.Interactive)
        for k, column in enumerate(self.model.columns):
            if editable and column.narrow:
                header.setSectionResizeMode(k, modes.Fixed)
            if column.narrow or not editable:
                header.resizeSection(k, self._width(k, column))

    def _width(self, k: int, column: Column) -> int:
        """Leave room for the title and the first cells. A derived column has no cells until there is a model."""
        rows = range(min(len(self.model.document), _MEASURED) if k < _MEASURED and not column.derived else 0)
        cells = (str(self.model.data(self.model.index(row, k)) or "") for row in rows)
        least, metrics = "−0.00000" if column.derived else "000000", self.fontMetrics()
        widest = max(map(metrics.horizontalAdvance, (column.title, least, *cells)))
        return min(widest, (6 if self.model.document.is_editable else 14) * metrics.height()) + 14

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
            selection.select(self.model.index(run[0], 0), self.model.index(run[-1], len(self.model.columns) - 1))
        self._mirroring = True
        # Cleared first, since Qt would compare each old run with each new one.
        self.table.selectionModel().clearSelection()
        self.table.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
        self._mirroring = False
        if len(rows):
            self.table.scrollTo(self.model.index(rows[0], max(0, self.table.columnAt(0))))

    def _add_point(self) -> None:
        workspace = self._workspace
        left, right, bottom, top = workspace.viewport.bounds if workspace.viewport else (0, 0, 0, 0)
        middle = np.array([[(left + right) / 2, (bottom + top) / 2]])
        workspace.edit(workspace.document.add(middle, workspace.label), tr("Add point"))
        self._new_id = int(workspace.document.ids[-1])
        self._type_in(self.model.index(len(workspace.document) - 1, 0))

    def _type_in(self, index: QModelIndex) -> None:
        self.table.setCurrentIndex(index)
        self.table.edit(index)

    def _type_on(self) -> None:
        """Enter goes through a new point's coordinates and class, and then to the button that adds the next."""
        index, document = self.table.currentIndex(), self.model.document
        if not index.isValid() or document.ids[index.row()] != self._new_id or self.fault.text():
            return
        if index.column() + 1 < 2 - document.is_pinned + (document.task == "classify"):
            self._type_in(index.siblingAtColumn(index.column() + 1))
        else:
            self._new_id = None
            self.add.setFocus()

    def _keep_in_view(self, row: int) -> None:
        if viewport := self._workspace.viewport:
            x, y = viewport.to_pixels(self._workspace.document.points[row])
            if not (0 < x < viewport.width and 0 < y < viewport.height):
                self._workspace.strayed.emit()
