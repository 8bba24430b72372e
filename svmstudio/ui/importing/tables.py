"""The two tables of the import preview. Both ask only for the cells in sight, so width costs nothing."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QMenu, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from svmstudio.files.datasets import ColumnReport, Outline
from svmstudio.files.readers.reports import IMAGE_FOLDER, TEXT_FOLDER
from svmstudio.language import phrase, tr
from svmstudio.ui.building import configured, tip
from svmstudio.ui.theme import colour, icon

Index = QModelIndex | QPersistentModelIndex
Data, Align = Qt.ItemDataRole, Qt.AlignmentFlag

ROLES = {
    "number": phrase("Number"),
    "category": phrase("Category"),
    "date": phrase("Date"),
    "text": phrase("Text"),
    "target": phrase("Target"),
    "ignore": phrase("Left out"),
}
ROLE_COLUMN = 1

_TITLES = {
    phrase("Column"): phrase("The column's name in the file."),
    phrase("Role"): phrase("What the column is used as. Click one to change it, or press Space."),
    phrase("Mean"): phrase("The average, leaving out gaps."),
    phrase("Std dev"): phrase("The standard deviation: how far values typically lie from the mean."),
    phrase("Median"): phrase("Half of the values lie below this one."),
    phrase("Gaps"): phrase("How many rows have no value here."),
    "": "",
}
_LEVELS = {"target": phrase("{count:,} classes"), "text": phrase("{count:,} different words")}
_ROOT = QModelIndex()
_LEFT, _RIGHT = Align.AlignLeft | Align.AlignVCenter, Align.AlignRight | Align.AlignVCenter


def _ink(column: ColumnReport) -> QColor | None:
    return colour("faint") if column.role == "ignore" else colour("accent") if column.role == "target" else None


class _Model(QAbstractTableModel):
    outline: Outline | None = None

    def show(self, outline: Outline | None) -> None:
        self.beginResetModel()
        self.outline = outline
        self.endResetModel()

    @property
    def columns(self) -> tuple[ColumnReport, ...]:
        return self.outline.columns if self.outline else ()


class _Columns(_Model):
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(_TITLES)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Data.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        title, meaning = list(_TITLES.items())[section]
        side = _RIGHT if 2 <= section <= 5 else _LEFT
        answers: dict[int, Any] = {Data.DisplayRole: title and tr(title), Data.TextAlignmentRole: side}
        return tip(tr(meaning)) if role == Data.ToolTipRole and meaning else answers.get(role)

    def data(self, index: Index, role: int = Data.DisplayRole) -> Any:
        column, at = self.columns[index.row()], index.column()
        if role in (Data.DisplayRole, Data.ToolTipRole):
            levels = _LEVELS.get(column.role or "", phrase("{count:,} categories"))
            remark = tr(levels, count=column.levels) if column.levels and column.levels > 1 else column.reason or ""
            text = (column.name, tr(ROLES.get(column.role or "", phrase("Automatic"))), *column.figures(), remark)[at]
            return text if role == Data.DisplayRole else tip(text) if text and at in (0, 6) else None
        if role == Data.TextAlignmentRole:
            return _RIGHT if 2 <= at <= 5 else _LEFT
        if role == Data.ForegroundRole:
            return colour("faint") if at == 6 or (at == 5 and not column.gaps) else _ink(column)
        if role == Data.FontRole and column.role == "target" and at <= ROLE_COLUMN:
            font = QFont()
            font.setWeight(QFont.Weight.DemiBold)
            return font
        return None


class _Rows(_Model):
    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.outline.first_rows) if self.outline and not parent.isValid() else 0

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Data.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical or role not in (Data.DisplayRole, Data.ToolTipRole):
            return _LEFT if role == Data.TextAlignmentRole else None
        return self.columns[section].name if role == Data.DisplayRole else tip(self.columns[section].name)

    def data(self, index: Index, role: int = Data.DisplayRole) -> Any:
        if self.outline and role in (Data.DisplayRole, Data.ToolTipRole):
            text = self.outline.first_rows[index.row()][index.column()][:500]
            return text if role == Data.DisplayRole else tip(text) if len(text) > 12 else None
        return _ink(self.columns[index.column()]) if role == Data.ForegroundRole else None


class _Chevron(QStyledItemDelegate):
    """Makes a cell look like the list that it opens."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        icon("down").paint(painter, QRect(option.rect.right() - 18, option.rect.center().y() - 6, 14, 14))


class _Table(QTableView):
    def __init__(self, model: _Model, name: str) -> None:
        super().__init__()
        self._model = model
        model.setParent(self)
        configured(self, model=model, accessibleName=name, objectName="preview", wordWrap=False, showGrid=False)
        configured(self, tabKeyNavigation=False, horizontalScrollMode=QTableView.ScrollMode.ScrollPerPixel)
        configured(self.verticalHeader(), visible=False, defaultSectionSize=self.fontMetrics().height() + 9)
        configured(self.horizontalHeader(), highlightSections=False, sectionsClickable=False, stretchLastSection=True)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    def _width_for(self, texts: list[str], least: int, most: int) -> int:
        return min(most, max(least, *(self.fontMetrics().horizontalAdvance(text[:60]) + 24 for text in ["", *texts])))


class RowsTable(_Table):
    """The first rows, as they were split."""

    def __init__(self) -> None:
        super().__init__(_Rows(), tr("First rows"))
        configured(self, selectionMode=QTableView.SelectionMode.NoSelection)
        self.horizontalHeader().setDefaultSectionSize(110)

    def show_outline(self, outline: Outline | None) -> None:
        across = self.horizontalScrollBar().value()
        self._model.show(outline)
        # Each change of a width lays out every column, so a very wide table keeps the usual one.
        for j, column in enumerate(self._model.columns[:100] if len(self._model.columns) <= 1000 else ()):
            cells = [row[j] for row in outline.first_rows[:10]] if outline else []
            self.setColumnWidth(j, self._width_for([column.name, *cells], 56, 240))
        self.horizontalScrollBar().setValue(across)


class ColumnsTable(_Table):
    """A row for each column of the file, whose role opens a menu."""

    role_picked = Signal(list, str)  # The columns' names, and a key of ROLES.

    def __init__(self) -> None:
        super().__init__(_Columns(), tr("Columns"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setItemDelegateForColumn(ROLE_COLUMN, _Chevron(self))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.menu = QMenu(self)
        self.menu.triggered.connect(self._picked)
        self._names: list[str] = []
        self.clicked.connect(self._clicked)

    def show_outline(self, outline: Outline | None) -> None:
        before, row, down = len(self._model.columns), self.currentIndex().row(), self.verticalScrollBar().value()
        self._model.show(outline)
        columns = self._model.columns[:200]
        self.setColumnWidth(0, self._width_for([f"{column.name}  " for column in columns], 110, 230))
        self.setColumnWidth(ROLE_COLUMN, self._width_for([tr("Automatic"), *map(tr, ROLES.values())], 0, 200) + 14)
        for k, title in enumerate(list(_TITLES)[2:6]):
            texts = [tr(title), *(column.figures()[k] for column in columns)]
            self.setColumnWidth(2 + k, self._width_for(texts, 56 if k == 3 else 72, 130))
        if len(self._model.columns) == before:
            self.selectRow(row)
            self.verticalScrollBar().setValue(down)

    def point_at(self, name: object) -> None:
        if (row := next((j for j, column in enumerate(self._model.columns) if column.name == name), None)) is not None:
            self.selectRow(row)

    def selectionCommand(self, index: Index, event: Any = None) -> Any:
        # A click on the role of one of several chosen rows is meant for them all.
        keeps = event is not None and not isinstance(event, QKeyEvent) and index.column() == ROLE_COLUMN
        if keeps and self.selectionModel().isSelected(index):
            return self.selectionModel().SelectionFlag.NoUpdate
        return super().selectionCommand(index, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_F2, Qt.Key.Key_Menu) and self.currentIndex().isValid():
            self._offer(self.currentIndex().row())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == ROLE_COLUMN:
            self._offer(index.row())

    def _offer(self, row: int) -> None:
        columns, outline = self._model.columns, self._model.outline
        spans = self.selectionModel().selection()
        rows = {row, *(r for k in range(spans.count()) for r in range(spans.at(k).top(), spans.at(k).bottom() + 1))}
        if len(rows) > 1:
            rows -= {r for r in rows if columns[r].role == "target"}
        self._names = [columns[r].name for r in sorted(rows)]
        sparse = outline is not None and outline.format in ("LIBSVM", "sparse ARFF")
        barred = {"category", "date", "text"} if sparse else set()
        if len(rows) > 1 or (outline and outline.format == "LIBSVM"):
            barred.add("target")
        # The label of sparse rows stands apart from their matrix, and a folder has no columns to choose from.
        if (sparse and 0 in rows) or (outline and outline.format in (IMAGE_FOLDER, TEXT_FOLDER)):
            barred = set(ROLES)
        elif rows == {row} and columns[row].role == "target":  # It is a feature once another takes its place.
            barred |= {"number", "category", "date", "text"}
        self.menu.clear()
        for key, text in ROLES.items():
            action = self.menu.addAction(tr(text))
            configured(action, data=key, checkable=True, checked=key == columns[row].role, enabled=key not in barred)
        cell = self.visualRect(self._model.index(row, ROLE_COLUMN))
        self.menu.popup(self.viewport().mapToGlobal(cell.bottomLeft()))

    def _picked(self, action: Any) -> None:
        self.role_picked.emit(self._names, action.data())
