"""Shapes as SVG.

Qt's own generator places text by its left end, which drifts under any other font, and writes each marker in full.
"""

import base64
from collections.abc import Iterator
from itertools import count
from xml.sax.saxutils import escape, quoteattr

import numpy as np
from PySide6.QtGui import QFont, QFontInfo

from svmstudio.engine.arrays import Floats
from svmstudio.study.pictures.shapes import Inset, Markers, Path, Raster, Shape, Text, outline
from svmstudio.study.pictures.style import Colour
from svmstudio.ui.figures.options import PER_INCH, Page
from svmstudio.ui.painting import DASH, GAP, png_of, printable, raster_image, set_text, text_ground, visible


def _paint(name: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{name}="none"'
    opacity = f' {name}-opacity="{colour[3] / 255:.3f}"' if colour[3] < 255 else ""
    return f'{name}="#{bytes(colour[:3]).hex()}"{opacity}'


def _ink(shape: Path | Markers) -> str:
    stroke = f' {_paint("stroke", shape.stroke)} stroke-width="{shape.width:.3g}"' if shape.stroke else ""
    return _paint("fill", shape.fill) + stroke


def _data(points: Floats) -> str:
    finite = np.isfinite(points[:, 0])
    joined = np.append(False, finite[:-1])[finite].tolist()
    places = np.clip(points[finite], -1e6, 1e6).tolist()
    return "".join(f"{'ML'[join]}{x:.2f} {y:.2f}" for join, (x, y) in zip(joined, places, strict=True))


def _path(path: Path) -> Iterator[str]:
    if np.isfinite(path.points[:, 0]).sum() >= 2:
        extras = f' stroke-dasharray="{DASH * path.width:.4g} {GAP * path.width:.4g}"' * path.dashed
        extras += ' fill-rule="evenodd"' * path.holes + ' shape-rendering="crispEdges"' * (
            path.tiled and not path.stroke
        )
        yield f'<path {_ink(path)}{extras} d="{_data(path.points)}"/>'


def _markers(markers: Markers, size: tuple[float, float]) -> Iterator[str]:
    """Each marker is an element of its own: some readers refuse a great many references to one."""
    centres = visible(markers, 0, 0, *size).tolist()
    if not centres:
        return
    yield f"<g {_ink(markers)}>"
    if markers.shape == "circle":
        yield from (f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{markers.radius:.2f}"/>' for x, y in centres)
    else:
        corners = markers.radius * outline(markers.shape)
        (left, top), sides = corners[0], " ".join(f"{x:.2f} {y:.2f}" for x, y in np.diff(corners, axis=0))
        yield from (f'<path d="M{x + left:.2f} {y + top:.2f}l{sides}z"/>' for x, y in centres)
    yield "</g>"


def _text(text: Text) -> Iterator[str]:
    words, box, baseline = set_text(text)
    if not words:
        return
    place = f'transform="translate({text.x:.2f} {text.y:.2f}){" rotate(-90)" * text.upright}"'
    if text.ground:
        tag = text_ground(box)
        sides = f'x="{tag.x():.2f}" y="{tag.y():.2f}" width="{tag.width():.2f}" height="{tag.height():.2f}" rx="3"'
        yield f"<rect {place} {sides} {_paint('fill', text.ground)}/>"
    side = round(2 * text.anchor[0])
    at = f'x="{box.left() + box.width() * side / 2:.2f}" y="{baseline:.2f}"'
    kind = f'font-size="{round(text.size)}" text-anchor="{("start", "middle", "end")[side]}"'
    yield f'<text {place} {at} {kind} {_paint("fill", text.colour)} xml:space="preserve">{escape(words)}</text>'


def _raster(raster: Raster) -> Iterator[str]:
    (height, width), (origin, right, bottom) = raster.pixels.shape, raster.corners
    matrix = " ".join(f"{value:.8g}" for value in (*(right - origin) / width, *(bottom - origin) / height, *origin))
    link = "data:image/png;base64," + base64.b64encode(png_of(raster_image(raster))).decode()
    yield f'<image width="{width}" height="{height}" transform="matrix({matrix})" xlink:href="{link}"/>'


def _elements(shapes: list[Shape], size: tuple[float, float], numbers: Iterator[int]) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Inset():
                name, sides = f"clip{next(numbers)}", f'width="{shape.width:.2f}" height="{shape.height:.2f}"'
                yield f'<clipPath id="{name}"><rect {sides}/></clipPath>'
                yield f'<g transform="translate({shape.left:.2f} {shape.top:.2f})" clip-path="url(#{name})">'
                yield from _elements(shape.shapes, (shape.width, shape.height), numbers)
                yield "</g>"
            case Markers():
                yield from _markers(shape, size)
            case Path():
                yield from _path(shape)
            case Text():
                yield from _text(shape)
            case Raster():
                yield from _raster(shape)


def svg(shapes: list[Shape], page: Page, title: str) -> bytes:
    outer = page.pixels if page.unit == "px" else [side * PER_INCH[page.unit] for side in page.inches]
    (width, height), (across, down) = page.extent, (f"{side:.8g}{page.unit}" for side in outer)
    family = quoteattr(f"'{QFontInfo(QFont()).family()}', Verdana, sans-serif")
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" version="1.1" '
        f'width="{across}" height="{down}" viewBox="0 0 {width:.8g} {height:.8g}" '
        f'font-family={family} stroke-linejoin="bevel">',
        f"<title>{escape(printable(title))}</title>",
        *([f'<rect width="100%" height="100%" {_paint("fill", page.look.ground)}/>'] if page.look.ground else ()),
        *_elements(shapes, page.extent, count()),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()
