"""Getting about without a mouse: the order of Tab, a ring round the focus, mnemonics, and the cursor on pictures."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QRegion
from PySide6.QtWidgets import QDockWidget, QLayout, QMenu, QMenuBar, QScrollArea, QSplitter, QTabWidget, QWidget

from svmstudio.engine.arrays import Floats
from svmstudio.study.pictures import style
from svmstudio.study.pictures.shapes import Path, Shape, segments

ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MARKED = re.compile(r"(?<!&)&([^&])")
_RING = 2


def stride(event: QKeyEvent) -> int:
    """Return the pixels that an arrow key moves a cursor by."""
    modifiers = event.modifiers()
    return (
        50
        if modifiers & Qt.KeyboardModifier.ShiftModifier
        else 1
        if modifiers & Qt.KeyboardModifier.AltModifier
        else 10
    )


def cursor_marks(at: Floats, scale: float = 1.0) -> list[Shape]:
    """Return a cross with an open middle, on a halo that parts it from any ground."""
    ways = scale * np.array(list(ARROWS.values()), np.float64)
    arms = segments(at + 4 * ways, at + 14 * ways)
    return [Path(arms, style.PAPER, 4.5), Path(arms, style.YOURS, 2.0)]


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """Yield the widgets that take the focus, as they are laid out."""
    inner: list[QWidget | QLayout | None] = []
    if isinstance(part, QLayout):
        inner = [item.widget() or item.layout() for k in range(part.count()) if (item := part.itemAt(k))]
    elif isinstance(part, QScrollArea | QDockWidget):
        inner = [part.widget()]
    elif isinstance(part, QSplitter | QTabWidget):
        inner = [part.tabBar()] if isinstance(part, QTabWidget) else []
        inner += [part.widget(k) for k in range(part.count())]
    elif part and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    elif part:
        inner = [part.layout()]
    for each in inner:
        yield from _stops(each)


def order_tabs(*parts: QWidget | None) -> None:
    for first, second in pairwise(stop for part in parts for stop in _stops(part)):
        QWidget.setTabOrder(first, second)


class FocusRing(QWidget):
    """Goes round a widget that Tab has reached, until the focus leaves it."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.setObjectName("focus")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        widget.installEventFilter(self)
        self._fit(widget)
        self.show()

    def _fit(self, widget: QWidget) -> None:
        self.setGeometry(edge := widget.rect())
        self.setMask(QRegion(edge).subtracted(QRegion(edge.adjusted(_RING, _RING, -_RING, -_RING))))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self._fit(watched)
        elif event.type() == QEvent.Type.FocusOut:
            self.hide()
            self.deleteLater()
        return False


def part_mnemonics(menu: QMenu | QMenuBar) -> None:
    """Where two entries underline one letter, as they may in any translation, give the later one another."""
    marked = [(action, found[1].lower()) for action in menu.actions() if (found := _MARKED.search(action.text()))]
    taken, seen = {letter for _, letter in marked}, set()
    for action, letter in marked:
        if letter in seen:
            text = _MARKED.sub(r"\1", action.text(), 1)
            free = next((k for k, c in enumerate(text) if c.isascii() and c.isalnum() and c.lower() not in taken), None)
            if free is not None:
                taken.add(text[free].lower())
                text = f"{text[:free]}&{text[free:]}"
            action.setText(text)
        seen.add(letter)
