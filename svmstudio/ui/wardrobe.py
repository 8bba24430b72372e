"""Styles one window, and leaves the rest of its application alone.

Qt restyles all that lies under a style sheet at once, which takes too long for a whole window. So each part has a copy.
"""

import time
from collections.abc import Iterator

from PySide6.QtCore import QChildEvent, QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from svmstudio.ui.theme import emblem, palette, style_sheet

# It never changes, so the line is translucent and suits either theme. A dialog makes its buttons before it is dressed.
_WINDOW_SHEET = """
QMainWindow::separator { background: rgba(110, 128, 150, 56); width: 1px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
"""
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
_LEAST_STEP = 0.006  # seconds


class Wardrobe(QObject):
    """The parts are the children of the window and of its central widget. A new one is dressed as it is shown."""

    def __init__(self, window: QWidget, centre: QWidget) -> None:
        super().__init__(window)
        self._window, self._holders, self.sheet = window, (window, centre), style_sheet()
        window.setWindowIcon(emblem())
        window.setPalette(palette())
        window.setStyleSheet(_WINDOW_SHEET)
        for holder in self._holders:
            holder.installEventFilter(self)

    def _lacks(self, part: QWidget) -> bool:
        return part not in self._holders and part.styleSheet() != self.sheet

    def _lacking(self) -> Iterator[QWidget]:
        for holder in self._holders:
            yield from filter(self._lacks, holder.findChildren(QWidget, options=_DIRECT))

    def dress_all(self) -> None:
        for part in self._lacking():
            part.setStyleSheet(self.sheet)

    def change(self, scale: float) -> Iterator[None]:
        """Take up the present theme, with type enlarged by `scale`, in short steps."""
        self.sheet, begun = style_sheet(scale), time.monotonic()
        self._window.setPalette(palette())
        while part := next(self._lacking(), None):
            # Replacing one sheet with another takes as long as removing it and setting the other, in two steps.
            part.setStyleSheet("" if part.styleSheet() else self.sheet)
            if time.monotonic() > begun + _LEAST_STEP:
                yield
                begun = time.monotonic()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        part = event.child() if isinstance(event, QChildEvent) and event.polished() else None
        if isinstance(part, QWidget) and self._lacks(part):
            part.setStyleSheet(self.sheet)
        return False


def dress_early(part: QWidget) -> None:
    """Dress a large dialog before it is filled, which saves styling it twice."""
    if (parent := part.parent()) and (wardrobe := parent.findChild(Wardrobe, options=_DIRECT)):
        part.setStyleSheet(wardrobe.sheet)
