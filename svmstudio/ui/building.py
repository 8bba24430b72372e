"""Short ways to put widgets together."""

import html
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QBoxLayout, QFileDialog, QLabel, QLayout, QWidget

from svmstudio.language import tr

Margins = tuple[int, int, int, int]


def configured[Q: QObject](item: Q, **properties: Any) -> Q:
    """Set Qt properties. Constructors take them too, but their type stubs know none that are inherited."""
    for name, value in properties.items():
        getattr(item, f"set{name[0].upper()}{name[1:]}")(value)
    return item


def _box(
    way: QBoxLayout.Direction,
    items: tuple[QWidget | QLayout, ...],
    grow: QWidget | None,
    spacing: int,
    margins: Margins,
) -> QBoxLayout:
    layout = configured(QBoxLayout(way), spacing=spacing)
    layout.setContentsMargins(*margins)
    for item in items:
        if isinstance(item, QWidget):
            layout.addWidget(item, int(item is grow))
        else:
            layout.addLayout(item)
    return layout


def row(
    *items: QWidget | QLayout, grow: QWidget | None = None, spacing: int = 6, margins: Margins = (0, 0, 0, 0)
) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, grow, spacing, margins)


def column(
    *items: QWidget | QLayout, grow: QWidget | None = None, spacing: int = 5, margins: Margins = (0, 0, 0, 0)
) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, grow, spacing, margins)


def tip(text: str) -> str:
    """Return a tooltip that wraps, and in which users' text stays text."""
    return "<p>" + html.escape(text).replace("\n", "<br>") + "</p>"


def plain_label(text: str = "", name: str = "", wrap: bool = False) -> QLabel:
    return configured(QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap), objectName=name)


def file_dialog(parent: QWidget, title: str, folder: str, kinds: str = "") -> QFileDialog:
    dialog = QFileDialog(parent, title, folder, kinds)
    dialog.resize(800, 460)  # Qt's own would depend on the files that it lists first.
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own catalogues lack these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    return dialog


class _TypeWatch(QObject):
    def __init__(self, widget: QWidget, fit: Callable[[], Any]) -> None:
        super().__init__(widget)
        self._fit = fit

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FontChange:
            self._fit()
        return False


def follow_type(widget: QWidget, fit: Callable[[], Any]) -> None:
    """Call `fit` now, and whenever the widget's type changes size."""
    widget.installEventFilter(_TypeWatch(widget, fit))
    fit()
