"""The window's look, and the files in assets/ that it needs."""

import re
from functools import cache
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QFontInfo, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QWidget

from svmstudio.language import phrase
from svmstudio.study.pictures import style
from svmstudio.study.pictures.looks import Look, Scheme
from svmstudio.ui.preferences import SYSTEM, preferences

_PACKAGE = Path(__file__).parents[1]
# A wheel has them inside the package, and a checkout beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


THEMES: dict[Scheme, str] = {"light": phrase("&Light"), "dark": phrase("&Dark")}

# The colours that the window shares with its pictures, and its own in the light and in the dark.
_SHARED = {"paper": style.PAPER, "ink": style.INK, "muted": style.MUTED, "accent": style.ACCENT, "alert": style.ALERT}
_OWN = {
    "ground": ("#f5f6f8", "#1c222b"),
    "field": ("#ffffff", "#262e39"),
    "edge": ("#c5ccd4", "#46515f"),
    "line": ("#d9dee4", "#313a46"),
    "hover": ("#e7ebf0", "#2c3542"),
    "touched": ("#eef2f7", "#303a47"),
    "chosen": ("#dce8fa", "#243c5f"),
    "chosen_edge": ("#a9c4ec", "#41699f"),
    "link": ("#1d54a8", "#9cc3ff"),
    "picked": ("#fff0b8", "#54481c"),
    "groove": ("#d3d9e0", "#3c4653"),
    "filled": ("#6f9be0", "#4f83d1"),
    "faint": ("#7d8996", "#8793a1"),
    "disabled": ("#98a1ac", "#697482"),
    "tray": ("#f5f6f8", "#8793a1"),
    "icon": ("#3a4654", "#c6cfda"),
    "remark": ("#fff7e0", "#39311a"),
    "remark_edge": ("#e6c86a", "#87722f"),
    "note": ("#eef4fd", "#1c2a3e"),
    "note_edge": ("#d0def3", "#2c4160"),
    "refusal": ("#fdeef1", "#3b1e27"),
    "refusal_edge": ("#e9b4c1", "#7d3a4b"),
    "refusal_ink": ("#8f0e32", "#ffb0c0"),
}
_ICON_SIZES = (20, 40, 80)

_scheme: Scheme = "light"
_icon_names: dict[int, str] = {}  # By cache key.


def choose_scheme() -> Scheme:
    """Take up the user's theme or, if there is none, the system's."""
    global _scheme
    chosen = preferences().chosen("theme", THEMES)
    _scheme = "dark" if chosen == "dark" or (chosen == SYSTEM and system_is_dark()) else "light"
    return _scheme


def system_is_dark() -> bool:
    return QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark


def look_of(widget: QWidget) -> Look:
    """Return the look of the workspace whose window holds the widget. A dialog's is never enlarged."""
    workspace = getattr(widget.window(), "workspace", None)
    return workspace.appearance if workspace else Look(_scheme)


def colour(name: str) -> QColor:
    return QColor(*Look(_scheme).colour(_SHARED[name])) if name in _SHARED else QColor(_OWN[name][_scheme == "dark"])


def icon(name: str) -> QIcon:
    return _icon(name, _scheme)


@cache
def _icon(name: str, scheme: Scheme) -> QIcon:
    path = ASSETS / "icons" / f"{name}.svg"
    made = QIcon(str(path)) if scheme == "light" else QIcon()
    if scheme == "dark":
        drawing = path.read_text(encoding="utf-8")
        for light, dark in (_OWN["icon"], _OWN["ground"]):
            drawing = drawing.replace(light, dark)
        renderer = QSvgRenderer(drawing.encode())
        for size in _ICON_SIZES:
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                renderer.render(painter)
            made.addPixmap(pixmap)
            with QPainter(pixmap) as painter:  # Qt's own disabled icon is pale, which is bold in the dark.
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
                painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 90))
            made.addPixmap(pixmap, QIcon.Mode.Disabled)
    _icon_names[made.cacheKey()] = name
    return made


def palette() -> QPalette:
    colours, role = QPalette(colour("ground"), colour("ground")), QPalette.ColorRole
    for text in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(text, colour("ink"))
        colours.setColor(QPalette.ColorGroup.Disabled, text, colour("disabled"))
    for each, name in ((role.Base, "paper"), (role.Highlight, "accent"), (role.HighlightedText, "paper")):
        colours.setColor(each, colour(name))
    return colours


def style_sheet(scale: float = 1.0) -> str:
    """Return that of the present theme, with type enlarged by `scale`."""
    points = QFontInfo(QGuiApplication.font()).pointSizeF()
    values = {name: colour(name).name() for name in (*_SHARED, *_OWN)} | {
        "icons": (ASSETS / "icons").as_posix(),
        "type": "" if scale == 1 else f"font-size: {points * scale:.1f}pt;",
        "title_size": f"{13 * scale:.1f}pt",
        "box": f"{round(13 * scale)}px",
    }
    sheet = (ASSETS / "style.qss").read_text(encoding="utf-8")
    return re.sub(r"@(\w+)", lambda name: values[name[1]], sheet)


@cache
def emblem() -> QIcon:
    return QIcon(str(ASSETS / "icons" / "svmstudio.svg"))


def renew_icons(window: QWidget) -> None:
    holders: list[QAction | QAbstractButton] = [*window.findChildren(QAction), *window.findChildren(QAbstractButton)]
    for holder in holders:
        if name := _icon_names.get(holder.icon().cacheKey()):
            holder.setIcon(icon(name))
