"""Looks: pictures are made in light colours, and a look restyles them just before they are painted.

A colour of the palette has a chosen counterpart. Every other colour, and every pixel, is a blend of those with the
paper, and goes through an affine map, under which a blend stays a blend and a ramp stays a ramp.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from svmstudio.engine.arrays import Floats
from svmstudio.study.pictures import style
from svmstudio.study.pictures.shapes import Inset, Markers, Path, Raster, Shape, Text
from svmstudio.study.pictures.style import Colour

Scheme = Literal["light", "dark", "print"]
_LUMA = np.array([0.299, 0.587, 0.114])


class _Palette(NamedTuple):
    named: Mapping[Colour, Colour]
    blend: Floats  # Three rows of four: each new channel from red, green, blue and 1.


def _dark() -> _Palette:
    """Lightness is turned over, and hue is kept."""
    neutral = style.PAPER, style.INK, style.MUTED, style.RULE, style.BAND
    own = *neutral, style.ALERT, style.DEEP, style.ACCENT, style.YOURS, style.SELECTED
    codes = "#151a21 #e8ecf1 #a4afbc #4a5563 #232a34 #ff6685 #8fbcff #6ea8ff #c792ff #d9ae1f"
    classes = "#3fa7e8 #f59e2e #27c499 #e394c0 #9488f2 #bdbd52 #9adcff #d65c97 #f0cb62 #72d1c2 #c48840 #98a3b0"
    named = dict(zip(own + style.CLASS_COLOURS, map(style.colour, f"{codes} {classes}".split()), strict=True))
    paper = np.array(named[style.PAPER][:3], np.float64)
    grey = np.outer(np.ones(3), _LUMA)
    matrix = 0.95 * (np.eye(3) - grey) - 0.9 * grey
    return _Palette(named, np.column_stack([matrix, paper - matrix @ np.full(3, 255.0)]))


def _grey(level: int) -> Colour:
    return (level, level, level, 255)


_HOLLOW = _grey(190)  # Of the classes whose markers are outlines in print.


def _print() -> _Palette:
    """Classes are dark, hollow and mid-grey in turn. Blends weigh red most, which parts blue from orange."""
    own = style.PAPER, style.INK, style.MUTED, style.RULE, style.ALERT, style.ACCENT, style.YOURS
    named = dict(zip(own, map(_grey, (255, 0, 70, 150, 0, 20, 105)), strict=True))
    for label, colour in enumerate(style.CLASS_COLOURS):
        named[colour] = (_grey(72), _HOLLOW, _grey(140))[label % 3]
        named[style.mixed(style.PAPER, colour, 0.2)] = _grey((210, 246, 228, 192, 255)[label % 5])
    return _Palette(named, np.tile([0.75, 0.25, 0.0, 0.0], (3, 1)))


_PALETTES = {"dark": _dark(), "print": _print()}


@lru_cache(maxsize=4096)
def _recoloured(scheme: Scheme, colour: Colour) -> Colour:
    named, blend = _PALETTES[scheme]
    red, green, blue, *_ = named.get((*colour[:3], 255)) or np.clip(blend @ (*colour[:3], 1), 0, 255).round()
    return (int(red), int(green), int(blue), colour[3])


@lru_cache(maxsize=64)
def _field_in_grey(tints: tuple[Colour, ...]) -> Floats:
    """Return the blend that gives each side of a field the grey of its class's region, as the legend shows it."""
    regions = [style.mixed(style.PAPER, tint, 0.2) for tint in tints]
    greys = np.array([_recoloured("print", region)[0] for region in regions])
    weights = np.linalg.lstsq(0.2 * (np.array(tints)[:, :3] - 255), greys - 255)[0]
    return np.tile([*weights, 255 * (1 - weights.sum())], (3, 1))


def _lifted(colours: NDArray[np.uint32], paper: Colour) -> NDArray[np.uint32]:
    """Return the most transparent pixels, as plain ARGB, that look like these when laid on the paper."""
    ground = np.array(paper[:3], np.float64)
    away = (colours[:, None] >> np.array([16, 8, 0], np.uint32) & 255) - ground
    alpha = np.ceil(255 * (np.abs(away) / np.maximum(np.where(away > 0, 255 - ground, ground), 1)).max(axis=1))
    red, green, blue = np.rint(ground + away * 255 / np.maximum(alpha, 1)[:, None]).astype(np.uint32).T
    return alpha.astype(np.uint32) << 24 | red << 16 | green << 8 | blue


@dataclass(frozen=True)
class Look:
    """Immutable, so any thread may paint with any look."""

    scheme: Scheme = "light"
    type_scale: float = 1.0
    marker_scale: float = 1.0
    line_scale: float = 1.0
    transparent: bool = False  # Whether what lies behind shows through the ground, the fields and the regions.

    def colour(self, colour: Colour) -> Colour:
        """Return what a colour of `style`, or a blend of them, becomes."""
        return colour if self.scheme == "light" else _recoloured(self.scheme, colour)

    @property
    def ground(self) -> Colour | None:
        return None if self.transparent else self.colour(style.PAPER)

    def within(self, zoom: float) -> Look:
        """Return the look that gives this one once the whole picture has been magnified by `zoom`."""
        return replace(
            self,
            type_scale=self.type_scale / zoom,
            marker_scale=self.marker_scale / zoom,
            line_scale=self.line_scale / zoom,
        )

    def apply(self, shapes: list[Shape]) -> list[Shape]:
        return shapes if self == LIGHT else [self._restyled(shape) for shape in shapes]

    def _optional(self, colour: Colour | None) -> Colour | None:
        return colour and self.colour(colour)

    def _restyled(self, shape: Shape) -> Shape:
        match shape:
            case Inset():
                return replace(shape, shapes=self.apply(shape.shapes))
            case Text():
                size, colour = shape.size * self.type_scale, self.colour(shape.colour)
                return replace(shape, size=size, colour=colour, ground=self._optional(shape.ground))
            case Markers():
                return self._markers(shape)
            case Path():
                return self._path(shape)
            case Raster():
                return self._raster(shape)

    def _markers(self, markers: Markers) -> Markers:
        fill, stroke, width = self._optional(markers.fill), self._optional(markers.stroke), markers.width
        if self.scheme == "print" and fill and fill[:3] == _HOLLOW[:3]:
            fill, stroke = (255, 255, 255, fill[3]), (0, 0, 0, fill[3])
            width = min(1.0, max(0.5, markers.radius / 5))
        scale = self.marker_scale
        return Markers(markers.centres, markers.shape, markers.radius * scale, fill, stroke, width * scale)

    def _path(self, path: Path) -> Path:
        fill, stroke, dashed = self._optional(path.fill), self._optional(path.stroke), path.dashed
        if self.scheme == "print" and stroke and stroke[:3] == _HOLLOW[:3] and not fill:
            stroke, dashed = (90, 90, 90, stroke[3]), True  # A pale line would be lost.
        if self.transparent and fill and fill[3] == 255 and (path.holes or path.tiled):
            pixel = np.array([fill[0] << 16 | fill[1] << 8 | fill[2]], np.uint32)
            alpha, red, green, blue = int(_lifted(pixel, self.colour(style.PAPER))[0]).to_bytes(4)
            fill = (red, green, blue, alpha)
        return Path(path.points, stroke, path.width * self.line_scale, dashed, fill, path.holes, path.tiled)

    def _raster(self, raster: Raster) -> Raster:
        pixels = raster.pixels
        if raster.is_data:
            grey = np.rint((pixels[..., None] >> np.array([16, 8, 0], np.uint32) & 255) @ _LUMA).astype(np.uint32)
            return replace(raster, pixels=0xFF000000 | grey * 0x010101) if self.scheme == "print" else raster
        if self.scheme == "print" and (signed := style.signed_values(pixels)) is not None:
            # Greys have no hue to give the sign, so a map with both signs runs from white through grey to black.
            depth = (signed + 1) / 2 if signed.min() < 0 else signed
            pixels = np.uint32(0xFF000000) | np.rint(255 - 235 * depth).astype(np.uint32) * np.uint32(0x010101)
        elif self.scheme != "light":
            from svmstudio.study.pictures.pixels import recolour

            is_field = self.scheme == "print" and raster.tints
            blend = _field_in_grey(raster.tints) if is_field else _PALETTES[self.scheme].blend
            pixels = recolour(np.ascontiguousarray(pixels), np.rint(blend * 4096).astype(np.int32))
        if self.transparent:
            colours = np.unique(pixels)
            pixels = _lifted(colours, self.colour(style.PAPER))[np.searchsorted(colours, pixels)]
        return Raster(pixels, raster.corners, self.transparent)


LIGHT = Look()
