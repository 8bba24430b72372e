"""What can be chosen about a figure, and the page that the choices come to."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

from svmstudio.errors import InputError
from svmstudio.study.pictures.looks import Look, Scheme

PER_INCH = {"mm": 25.4, "cm": 2.54, "in": 1.0, "pt": 72.0}
UNITS = ("px", *PER_INCH)
SCREEN_DPI = 96.0
MOST_SIDE, MOST_PIXELS, MOST_FRAME_PIXELS, MOST_INCHES = 16_000, 64_000_000, 4_200_000, 200
MOST_FRAMES, MOST_TITLE = 600, 300
_BODY = 9.0  # In points, the 12 units of a picture's ordinary text.
_SMALLEST_PRINT = 7.0  # In points: what journals ask for.
_TIGHTEST = 0.46  # The share of its natural size down to which a layout holds.
_MOST_UNITS = 4000  # Along a side of the layout.
_NUMBER = r"(\d+\.?\d*|\.\d+)"


class Size(NamedTuple):
    width: float
    height: float | None = None  # None keeps the view's own proportions.
    unit: str = "px"

    @classmethod
    def parse(cls, text: str) -> Size:
        found = re.fullmatch(rf"{_NUMBER}(?:[x×]{_NUMBER})?({'|'.join(UNITS)})?", "".join(text.lower().split()))
        if not found:
            raise InputError('"{text}" is not a size. Give one such as 1920x1080, 85x70mm or 6in.', text=text)
        return cls(float(found[1]), float(found[2]) if found[2] else None, found[3] or "px")


@dataclass(frozen=True)
class Options:
    """None leaves a choice to the view and its size."""

    size: Size | None = None
    dpi: float | None = None
    font: float | None = None  # In points.
    markers: float = 1.0
    title: str = ""
    legend: bool = True
    caption: bool = True  # Whatever qualifies the picture's truth is written even without one.
    scheme: Scheme = "light"
    transparent: bool = False
    frames: int = 60
    seconds: float | None = None
    sweep: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        if self.size and not all(0 < side < math.inf for side in self.size[:2] if side is not None):
            raise InputError("The width and the height must be above 0.")
        if self.dpi is not None and not 10 <= self.dpi <= 2400:
            raise InputError("The resolution must be from 10 to 2,400 dots an inch.")
        if self.font is not None and not 2 <= self.font <= 400:
            raise InputError("The font size must be from 2 to 400 points.")
        if not 0.2 <= self.markers <= 5:
            raise InputError("The markers' scale must be from 0.2 to 5.")
        if len(self.title) > MOST_TITLE:
            raise InputError("A title has at most {most} characters.", most=MOST_TITLE)
        if not 2 <= self.frames <= MOST_FRAMES:
            raise InputError("An animation has from 2 to {most} frames.", most=MOST_FRAMES)
        if self.seconds is not None and not 0.1 <= self.seconds <= 600:
            raise InputError("An animation lasts from 0.1 to 600 seconds.")
        if self.sweep and not (all(1e-100 < end < 1e100 for end in self.sweep) and self.sweep[0] != self.sweep[1]):
            raise InputError("A sweep runs between two different numbers above 0, such as 0.01 and 100.")


@dataclass(frozen=True)
class Page:
    """A figure is laid out in units in which ordinary text is 12 high, so a larger font leaves fewer of them."""

    inches: tuple[float, float]
    pixels: tuple[int, int]
    unit: str
    dpi: float
    font: float
    look: Look

    @classmethod
    def of(cls, options: Options, natural: tuple[float, float], moving: bool = False) -> Page:
        """`natural` is the size, in those units, at which the view looks best."""
        size = options.size or Size(natural[0] * 72 / SCREEN_DPI, None, "pt")
        on_screen = moving or size.unit == "px"
        dpi = options.dpi or (SCREEN_DPI if on_screen else 300.0 if options.size else 2 * SCREEN_DPI)
        sides = size.width, size.height or size.width * natural[1] / natural[0]
        if size.unit == "px":
            sides = max(1, round(sides[0])), max(1, round(sides[1]))
        width, height = (side / PER_INCH.get(size.unit, dpi) for side in sides)
        if max(width, height) > MOST_INCHES:
            raise InputError("A figure's side is at most {most} inches. Make it smaller.", most=MOST_INCHES)
        shares = width * SCREEN_DPI / natural[0], height * SCREEN_DPI / natural[1]
        least = _BODY * SCREEN_DPI / dpi if size.unit == "px" else _SMALLEST_PRINT
        roomy = math.sqrt(shares[0] * shares[1])
        font = options.font or min(max(_BODY * min(roomy, 1.3 * min(shares)), least), _BODY * min(shares) / _TIGHTEST)
        crowding = min(1.0, max(0.6, roomy * _BODY / font))
        look = Look(options.scheme, 1.0, options.markers * crowding, crowding**0.5, options.transparent)
        pixels = max(1, round(width * dpi)), max(1, round(height * dpi))
        page = cls((width, height), pixels, size.unit, dpi, font, look)
        if max(page.extent) > _MOST_UNITS:
            raise InputError("At {font:.3g} points the text is too small for a figure so large. Enlarge it.", font=font)
        return page

    @property
    def extent(self) -> tuple[float, float]:
        """The width and the height in the layout's units."""
        scale = SCREEN_DPI * _BODY / self.font
        return self.inches[0] * scale, self.inches[1] * scale

    @property
    def density(self) -> float:
        """Pixels for each unit of the layout."""
        return self.pixels[0] / self.extent[0]

    def check(self, most: int) -> None:
        width, height = self.pixels
        if width * height > most or max(width, height) > MOST_SIDE:
            raise InputError(
                "{width:,} × {height:,} pixels is too large: the limits are {most:g} million pixels, and {side:,} a "
                "side. Lower the size or the resolution.",
                width=width,
                height=height,
                most=most / 1e6,
                side=MOST_SIDE,
            )
