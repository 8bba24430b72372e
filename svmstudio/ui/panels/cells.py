"""Quick painting of a table's cells."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

_ALIGNMENT, _BACKGROUND = Qt.ItemDataRole.TextAlignmentRole, Qt.ItemDataRole.BackgroundRole
_HAS_TEXT = QStyleOptionViewItem.ViewItemFeature.HasDisplay


class QuickTable(QTableView):
    def paintEvent(self, event: QPaintEvent) -> None:
        """Coming through Python keeps the GIL. Qt would queue for it at each cell, behind any busy thread."""
        super().paintEvent(event)


class PlainCells(QStyledItemDelegate):
    """Shows text, its alignment and its ground. Qt would call into Python seven times for each cell."""

    def initStyleOption(self, option: Any, index: Any) -> None:
        data = index.model().data
        value = data(index)
        option.text, option.features = "" if value is None else str(value).replace("\n", "\u2028"), _HAS_TEXT
        if alignment := data(index, _ALIGNMENT):
            option.displayAlignment = alignment
        if ground := data(index, _BACKGROUND):
            option.backgroundBrush = ground
