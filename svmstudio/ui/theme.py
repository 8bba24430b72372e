"""The window's look, and the files in assets/ that it needs."""

from pathlib import Path

from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QWidget

from svmstudio.study.pictures import style

_PACKAGE = Path(__file__).parents[1]
# A wheel has them inside the package, and a checkout beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def icon(name: str) -> QIcon:
    return QIcon(str(ASSETS / "icons" / f"{name}.svg"))


def palette() -> QPalette:
    colours = QPalette(QColor("#f5f6f8"), QColor("#f5f6f8"))
    role = QPalette.ColorRole
    for text in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(text, QColor(*style.INK))
        colours.setColor(QPalette.ColorGroup.Disabled, text, QColor("#98a1ac"))
    for name, colour in ((role.Base, style.PAPER), (role.Highlight, style.ACCENT), (role.HighlightedText, style.PAPER)):
        colours.setColor(name, QColor(*colour))
    return colours


def dress(window: QWidget) -> None:
    """Style one window, and leave the rest of its application alone."""
    sheet = (ASSETS / "style.qss").read_text(encoding="utf-8")
    window.setPalette(palette())
    window.setStyleSheet(sheet.replace("ICONS", (ASSETS / "icons").as_posix()))
    window.setWindowIcon(icon("svmstudio"))
