"""Each point's multiplier and Kuhn-Tucker case, in a table to sort and to copy."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QPushButton, QTableView, QWidget

from svmstudio.language import tr
from svmstudio.study.notation import number
from svmstudio.ui.building import column, configured, follow_type, plain_label, row
from svmstudio.ui.keyboard import ENTER
from svmstudio.ui.panels.cells import PlainCells, QuickTable
from svmstudio.ui.theme import colour
from svmstudio.ui.workspace import Workspace

_Role = Qt.ItemDataRole
POINT, CLASS, ALPHA, VALUE, SLACK, CASE = range(6)
_UP = Qt.SortOrder.AscendingOrder
_AS_TYPED, _HEAVIEST, _FEW = (POINT, _UP), (ALPHA, Qt.SortOrder.DescendingOrder), 12
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def _brief(value: float, column: int) -> str:
    """Write a value so that it fits its column. Copy gives every digit."""
    if column != ALPHA and abs(value) < 1e-12:
        return "0"
    return number(value, 4 if 0.1 <= abs(value) < 1e6 else 3 if 0.01 <= abs(value) < 0.1 else 2)


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.duality: Any = None
        self.order = np.empty(0, np.int64)
        self.selected = np.empty(0, bool)
        self.terse = False  # Whether there is room only for what a case says of α.
        self._sorting = _HEAVIEST

    def show(self, duality: Any, selection: Any) -> None:
        resized = len(self.order) != (len(duality.rows) if duality else 0)
        if resized:
            self.beginResetModel()
        self.duality = duality
        self.order = np.empty(0, np.int64)
        if duality:
            key, way = self._column(self._sorting[0]), self._sorting[1]
            self.order = np.argsort(-key if way == Qt.SortOrder.DescendingOrder else key, kind="stable")
            self.selected = np.isin(duality.analysis.document.ids[duality.rows], selection)
        self._selection = selection
        if resized:
            self.endResetModel()
        elif duality:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.order) - 1, CASE))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sorting = (column, order)
        if self.duality:
            self.show(self.duality, self._selection)

    def _column(self, column: int) -> Any:
        duality = self.duality
        if column == CLASS:
            return duality.analysis.document.labels[duality.rows]
        return (duality.rows, None, duality.alpha, duality.value, duality.slack, duality.case)[column]

    def titles(self) -> tuple[str, ...]:
        return (
            tr("Point"),
            tr("Class"),
            "α",
            self.duality.value_name if self.duality else "y·f(x)",
            "ξ",
            tr("Kuhn-Tucker case"),
        )

    def cell(self, k: int, column: int) -> str | float:
        duality = self.duality
        if column == CLASS:
            document = duality.analysis.document
            return str(document.classes[document.labels[duality.rows[k]]]) if document.task == "classify" else ""
        value = self._column(column)[k]
        return str(value + 1) if column == POINT else tr(duality.case_names[value]) if column == CASE else float(value)

    def rowCount(self, parent: Any = None) -> int:
        return len(self.order)

    def columnCount(self, parent: Any = None) -> int:
        return CASE + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.TextAlignmentRole and section == CASE:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        if role != _Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        return tr("Case") if self.terse and section == CASE else self.titles()[section]

    def data(self, index: Any, role: int = _Role.DisplayRole) -> Any:
        if role in (_Role.DisplayRole, _Role.ToolTipRole) and index.column() == CASE:
            case = str(self.cell(self.order[index.row()], CASE))
            return case.partition(":")[0].strip() if self.terse and role == _Role.DisplayRole else case
        if role == _Role.DisplayRole:
            value = self.cell(self.order[index.row()], index.column())
            return value if isinstance(value, str) else _brief(value, index.column())
        if role == _Role.BackgroundRole:
            return colour("picked") if self.selected[self.order[index.row()]] else None
        return _RIGHT if role == _Role.TextAlignmentRole and index.column() != CASE else None


class MultiplierTable(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.model = workspace, _Model(self)
        self.table = configured(QuickTable(), model=self.model, wordWrap=False, accessibleName=tr("Multipliers"))
        self.table.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.table.setItemDelegate(PlainCells(self))
        self._default = _HEAVIEST
        self.table.horizontalHeader().setSortIndicator(*_HEAVIEST)
        self.table.setSortingEnabled(True)
        self.table.verticalHeader().hide()
        self.table.setTabKeyNavigation(False)
        header = configured(self.table.horizontalHeader(), stretchLastSection=True, minimumSectionSize=30)
        header.setDefaultSectionSize(30)  # The last section stretches, but never shrinks below this.
        follow_type(self, self._fit)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.copy = QPushButton(tr("Copy"))
        self.copy.setToolTip(tr("Copy the whole table, with every digit, to paste into a spreadsheet."))
        self.conventions = hint = plain_label(name="quiet", wrap=True)
        self.setLayout(column(self.table, row(self.copy, hint, grow=hint, margins=(8, 5, 8, 5)), spacing=0))
        self.copy.clicked.connect(self._copy)
        self.table.clicked.connect(self._pick)
        workspace.frame_changed.connect(self._follow)
        workspace.selection_changed.connect(self._reveal)

    def _fit(self) -> None:
        metrics = self.fontMetrics()
        self.table.verticalHeader().setDefaultSectionSize(metrics.height() + 7)
        for section, sample in enumerate((tr("Point") + "00", tr("Class"), "0.0000", "−0.0000", "0.00000")):
            self.table.horizontalHeader().resizeSection(section, metrics.horizontalAdvance(sample) + 10)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_cases()

    def _fit_cases(self) -> None:
        model, header, metrics = self.model, self.table.horizontalHeader(), self.fontMetrics()
        texts = model.titles()[CASE], *map(tr, model.duality.case_names if model.duality else ())
        room = self.table.viewport().width() - header.sectionPosition(CASE)
        if model.terse != (terse := max(map(metrics.horizontalAdvance, texts)) + 8 > room):
            model.terse = terse
            model.headerDataChanged.emit(Qt.Orientation.Horizontal, CASE, CASE)
            self.table.viewport().update()

    def _follow(self) -> None:
        frame = self._workspace.frame
        if self.isVisible() and frame and frame.request.view.inside == "dual":
            self.model.show(frame.insight if hasattr(frame.insight, "case") else None, self._workspace.selection)
            if duality := self.model.duality:
                self.conventions.setText(duality.conventions())
                self._sort_by_default(len(duality.rows))
            self.table.setColumnHidden(CLASS, frame.request.document.task != "classify")
            self._fit_cases()

    def _sort_by_default(self, count: int) -> None:
        """A few points stay as they were typed, and of many the support vectors come first, until the user sorts."""
        header, wanted = self.table.horizontalHeader(), _AS_TYPED if count <= _FEW else _HEAVIEST
        if (header.sortIndicatorSection(), header.sortIndicatorOrder()) == self._default != wanted:
            self._default = wanted
            self.table.sortByColumn(*wanted)

    def _reveal(self) -> None:
        self._follow()
        if (
            self.isVisible()
            and self.model.duality
            and len(places := np.flatnonzero(self.model.selected[self.model.order]))
        ):
            self.table.scrollTo(self.model.index(places[0], 0))

    def _pick(self, index: Any) -> None:
        duality = self.model.duality
        self._workspace.select_analysed(duality.rows[self.model.order[[index.row()]]], duality.analysis)

    def _copy(self) -> None:
        from svmstudio.files.models.predictions import as_text

        model = self.model
        cells = ([model.cell(k, column) for column in range(CASE + 1)] for k in model.order.tolist())
        lines = ("\t".join(" ".join(as_text(cell).split()) for cell in line) for line in (model.titles(), *cells))
        QGuiApplication.clipboard().setText("\n".join(lines) + "\n")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.key() in ENTER and (index := self.table.currentIndex()).isValid():
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                header = self.table.horizontalHeader()
                down = header.sortIndicatorSection() != index.column() or header.sortIndicatorOrder() == _UP
                self.table.sortByColumn(index.column(), Qt.SortOrder.DescendingOrder if down else _UP)
            else:
                self._pick(index)
        else:
            event.ignore()
