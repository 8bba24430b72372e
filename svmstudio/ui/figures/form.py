"""The form in which a figure and its options are chosen."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLayout, QLineEdit, QWidget

from svmstudio.errors import InputError
from svmstudio.language import phrase, tr
from svmstudio.study.notation import number, read_number
from svmstudio.ui.building import configured, plain_label, row
from svmstudio.ui.controls import Choice
from svmstudio.ui.figures.animations import ANIMATIONS
from svmstudio.ui.figures.exporting import Order
from svmstudio.ui.figures.options import MOST_TITLE, PER_INCH, UNITS, Options, Page, Size
from svmstudio.ui.figures.views import VIEWS

_PRESETS: dict[Size | None, str] = {
    None: phrase("Natural"),
    Size(85, 80, "mm"): phrase("One column of a journal"),
    Size(175, 120, "mm"): phrase("Two columns of a journal"),
    Size(1920, 1080): phrase("A slide"),
    Size(800, 600): phrase("A web page"),
}
_SCHEMES = {"light": phrase("Light"), "dark": phrase("Dark"), "print": phrase("Print, in greys")}
_ENTRIES = {
    "width": phrase("Width"),
    "height": phrase("Height"),
    "dpi": phrase("Resolution"),
    "font": phrase("Font size"),
    "markers": phrase("Markers"),
    "title": phrase("Title"),
    "frames": phrase("Frames"),
    "seconds": phrase("Duration"),
    "from": phrase("Start of the sweep"),
    "to": phrase("End of the sweep"),
}
_SWITCHES = {"legend": phrase("&Legend"), "caption": phrase("C&aption"), "transparent": phrase("&Transparent ground")}


class FigureForm(QWidget):
    """An entry that is left empty is automatic, and shows the value that it gets."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._picked: dict[str, Any] = {"figure": ("boundary", False), "format": ".png", "unit": "px", "look": "light"}
        names = {"figure": tr("Figure"), "format": tr("Format"), "unit": tr("Unit"), "look": tr("Look")}
        self.choices = {key: Choice(name, self._picker(key)) for key, name in names.items()}
        self.presets = Choice(tr("Size"), self._use_preset)
        self.entries = {key: configured(QLineEdit(), accessibleName=tr(name)) for key, name in _ENTRIES.items()}
        self.switches = {
            key: configured(QCheckBox(tr(name)), checked=key != "transparent") for key, name in _SWITCHES.items()
        }
        self.entries["title"].setMaxLength(MOST_TITLE)
        self.choices["unit"].setMinimumContentsLength(2)
        self._page: Page | None = None
        self._lay_out()
        for entry in self.entries.values():
            entry.textEdited.connect(self._follow)
        for switch in self.switches.values():
            switch.toggled.connect(self._follow)
        self._follow()

    def _lay_out(self) -> None:
        choices, entries, switches = self.choices, self.entries, self.switches

        def measured(key: str, unit: str) -> tuple[str, QLayout]:
            return tr(_ENTRIES[key]), row(configured(entries[key], fixedWidth=64), plain_label(unit, "quiet"))

        rows: dict[str, tuple[str, QWidget | QLayout]] = {
            "figure": (tr("Figure"), choices["figure"]),
            "format": (tr("Format"), choices["format"]),
            "size": (tr("Size"), self.presets),
            "sides": ("", row(entries["width"], plain_label("×"), entries["height"], choices["unit"])),
            "dpi": measured("dpi", tr("dots an inch")),
            "font": measured("font", tr("points")),
            "markers": measured("markers", tr("times their size")),
            "title": (tr("Title"), entries["title"]),
            "look": (tr("Look"), choices["look"]),
            "transparent": ("", switches["transparent"]),
            "parts": ("", row(switches["legend"], switches["caption"])),
            "frames": measured("frames", ""),
            "seconds": measured("seconds", tr("seconds")),
            "sweep": (tr("Sweep"), row(entries["from"], plain_label("→"), entries["to"])),
        }
        self._form, self._rows = configured(QFormLayout(self), verticalSpacing=7, horizontalSpacing=10), list(rows)
        self._form.setContentsMargins(0, 0, 0, 0)
        for name, field in rows.values():
            self._form.addRow(plain_label(name), field)

    @property
    def suffix(self) -> str:
        return str(self._picked["format"])

    @property
    def moving(self) -> bool:
        return bool(self._picked["figure"][1])

    def choose(self, name: str, moving: bool) -> None:
        self._picker("figure")((name, moving))

    def options(self) -> Options:
        """Raises InputError for an entry that cannot be read."""
        value, moving, defaults = self._number, self.moving, Options()
        markers, frames = value("markers"), value("frames") if moving else None
        start, end = (value("from"), value("to")) if self._sweeps else (None, None)
        if (start is None) != (end is None):
            raise InputError("Give both ends of the sweep, or neither.")
        return Options(
            self._size(),
            value("dpi"),
            value("font"),
            defaults.markers if markers is None else markers,
            self.entries["title"].text(),
            self.switches["legend"].isChecked(),
            self.switches["caption"].isChecked(),
            self._picked["look"],
            self.switches["transparent"].isChecked(),
            defaults.frames if frames is None else round(frames),
            value("seconds") if moving else None,
            None if start is None or end is None else (start, end),
        )

    def order(self) -> Order:
        return Order(self._picked["figure"][0], self.options(), self.moving)

    def show_automatic(self, page: Page) -> None:
        self._page, defaults = page, Options()
        width, height = self._sides(page, self._picked["unit"])
        shown = {"width": width, "height": height, "dpi": number(page.dpi, 4), "font": number(round(page.font, 1))}
        shown |= {"markers": number(defaults.markers), "frames": str(defaults.frames)}
        shown |= dict.fromkeys(("seconds", "from", "to"), tr("auto"))
        for key, text in shown.items():
            self.entries[key].setPlaceholderText(text)

    @property
    def _sweeps(self) -> bool:
        return self.moving and ANIMATIONS[self._picked["figure"][0]].swept is not None

    def _number(self, key: str) -> float | None:
        text = self.entries[key].text().strip()
        try:
            return read_number(text) if text else None
        except InputError as error:
            raise InputError("{name}: {cause}", name=tr(_ENTRIES[key]), cause=error) from error

    def _size(self) -> Size | None:
        width, height = self._number("width"), self._number("height")
        if width is None and height is not None:
            across, down = Order(self._picked["figure"][0], moving=self.moving).row.natural
            width = height * across / down
        return None if width is None else Size(width, height, self._picked["unit"])

    @staticmethod
    def _sides(page: Page, unit: str) -> list[str]:
        sides = page.pixels if unit == "px" else [round(side * PER_INCH[unit], 2) for side in page.inches]
        return [f"{side:g}" for side in sides]

    def _picker(self, key: str) -> Callable[[Any], None]:
        def pick(value: Any) -> None:
            if key == "unit" and self._page:  # The figure keeps its size.
                for name, text in zip(("width", "height"), self._sides(self._page, value), strict=True):
                    self.entries[name].setText(text if self.entries[name].text() else "")
                typed = self.entries["width"].text() or self.entries["height"].text()
                if typed and "px" in (value, self._picked["unit"]):
                    self.entries["dpi"].setText(f"{self._page.dpi:g}")
            self._picked[key] = value
            self._follow()

        return pick

    def _use_preset(self, size: Size | str | None) -> None:
        if isinstance(size, str):
            self.entries["width"].setFocus()
            return
        self.entries["width"].setText(f"{size.width:g}" if size else "")
        self.entries["height"].setText(f"{size.height:g}" if size else "")
        self._picked["unit"] = size.unit if size else "px"
        self._follow()

    def _follow(self) -> None:
        formats = Order(self._picked["figure"][0], moving=self.moving).formats
        if self.suffix not in formats:
            self._picked["format"] = next(iter(formats))
        stills = [((name, False), tr(figure.title)) for name, figure in VIEWS.items()]
        films = [((name, True), tr("Animation: {name}", name=tr(film.title))) for name, film in ANIMATIONS.items()]
        offers: dict[str, list[tuple[Any, str]]] = {
            "figure": stills + films,
            "format": [(suffix, tr(kind.title)) for suffix, kind in formats.items()],
            "unit": [(unit, unit) for unit in UNITS],
            "look": [(scheme, tr(name)) for scheme, name in _SCHEMES.items()],
        }
        for key, items in offers.items():
            self.choices[key].offer(items, self._picked[key])
        try:
            preset = size if (size := self._size()) in _PRESETS else "own"
        except InputError:
            preset = "own"
        self.presets.offer([*((key, tr(name)) for key, name in _PRESETS.items()), ("own", tr("Your own"))], preset)
        for key, shown in (("frames", self.moving), ("seconds", self.moving), ("sweep", self._sweeps)):
            self._form.setRowVisible(self._rows.index(key), shown)
        self.changed.emit()
