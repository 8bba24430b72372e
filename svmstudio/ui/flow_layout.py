"""A layout that wraps, as text does."""

from typing import Any

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget


class FlowLayout(QLayout):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._items: list[QLayoutItem] = []
        self._parent = parent

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def insert(self, index: int, widget: QWidget) -> None:
        self.addWidget(widget)
        self._items.insert(index, self._items.pop())

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> Any:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> Any:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def sizeHint(self) -> QSize:
        return QSize(200, 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        places = self._places(rect.width())
        for item, place in places:
            item.setGeometry(place.translated(rect.topLeft()))
        # Qt's own height-for-width would size the window for the narrowest width that it could ever have.
        self._parent.setFixedHeight(
            max((place.bottom() + 1 for _, place in places), default=0) + self.contentsMargins().bottom()
        )

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        margins, items = self.contentsMargins(), [item for item in self._items if not item.isEmpty()]
        x, y, height = margins.left(), margins.top(), max((item.sizeHint().height() for item in items), default=0)
        places = []
        for item in items:
            length = item.sizeHint().width()
            if x > margins.left() and x + length > width - margins.right():
                x, y = margins.left(), y + height
            places.append((item, QRect(QPoint(x, y), QSize(length, height))))
            x += length + 2
        return places
