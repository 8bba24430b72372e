"""The one routine that paints shapes, for the screen, for bitmaps and for PDF.

Pens are never cosmetic, so that a figure can be scaled as a whole.
"""

import math
import threading
import time
import unicodedata
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QIcon,
    QImage,
    QImageWriter,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QTransform,
)

from svmstudio.engine.arrays import Floats
from svmstudio.study.pictures.looks import LIGHT, Look
from svmstudio.study.pictures.shapes import Inset, Markers, Path, Raster, Shape, Text, outline
from svmstudio.study.pictures.style import Colour

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_CLEAR = Look(transparent=True)
_PHASES = 4  # A stamped marker is placed to a quarter of a pixel.
_MANY = 100  # markers
_FEW = 40  # Points that are traced sooner one by one than as arrays.
_FAR = 1e6  # pixels
DASH, GAP = 5.0, 3.5  # In widths of the line.


@lru_cache(maxsize=512)
def _pen(colour: Colour | None, width: float, dashed: bool = False) -> QPen:
    if colour is None:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(QColor(*colour), width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    if dashed:
        pen.setDashPattern([DASH, GAP])
    return pen


@lru_cache(maxsize=512)
def _brush(colour: Colour | None) -> QBrush:
    return QBrush(QColor(*colour)) if colour else QBrush()


def _font(size: float) -> QFont:
    font = QFont()
    font.setPixelSize(round(size))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # The same widths at any resolution.
    return font


def text_width(text: str, size: float = 13.0) -> float:
    return QFontMetricsF(_font(size)).horizontalAdvance(text)


def _as_image(pixels: Any, kind: QImage.Format = _FORMAT) -> QImage:
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], kind)


def raster_image(raster: Raster) -> QImage:
    """Return an image that shares the raster's memory."""
    return _as_image(raster.pixels, QImage.Format.Format_ARGB32 if raster.translucent else QImage.Format.Format_RGB32)


def png_of(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def visible(markers: Markers, left: float, top: float, right: float, bottom: float) -> Floats:
    """Return the centres of the markers that may reach into a rectangle."""
    centres, reach = markers.centres, 2 * markers.radius
    return centres[((centres > (left - reach, top - reach)) & (centres < (right + reach, bottom + reach))).all(axis=1)]


def paint(painter: QPainter, shapes: list[Shape], compiled: bool = False) -> None:
    """With `compiled`, which needs a bitmap and numba, crowds of markers are stamped."""
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    for shape in shapes:
        if isinstance(shape, Inset):
            _paint_inset(painter, shape, compiled)
        elif not (compiled and isinstance(shape, Markers) and _stamp_layer(painter, shape)):
            _PAINTERS[type(shape)](painter, shape)


def _paint_raster(painter: QPainter, raster: Raster) -> None:
    height, width = raster.pixels.shape
    origin, right, bottom = raster.corners
    # Rounded, so that an image that matches the screen is copied rather than resampled.
    numbers = np.round([*(right - origin) / width, *(bottom - origin) / height, *origin], 6)
    painter.save()
    painter.setTransform(QTransform(*numbers.tolist()), True)
    painter.drawImage(0, 0, raster_image(raster))
    painter.restore()


def _traced(points: Floats) -> QPainterPath:
    path = QPainterPath()
    if len(points) > _FEW:
        finite = np.isfinite(points[:, 0])
        x, y = np.clip(points[finite], -_FAR, _FAR).T
        joined = np.append(finite[1:], False)[finite]
        return pg.arrayToQPath(x, y, connect=joined, finiteCheck=False) if len(x) > 1 else path
    go = path.moveTo
    for x, y in points.clip(-_FAR, _FAR).tolist():
        if x == x:
            go(x, y)
        go = path.lineTo if x == x else path.moveTo
    return path


def _paint_path(painter: QPainter, shape: Path) -> None:
    path = _traced(shape.points)
    path.setFillRule(Qt.FillRule.OddEvenFill if shape.holes else Qt.FillRule.WindingFill)
    painter.setPen(_pen(shape.stroke, shape.width, shape.dashed))
    painter.setBrush(_brush(shape.fill))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not shape.tiled or shape.stroke is not None)
    painter.drawPath(path)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def _paint_markers(painter: QPainter, markers: Markers) -> None:
    if not len(markers.centres):
        return
    painter.setPen(_pen(markers.stroke, markers.width))
    painter.setBrush(_brush(markers.fill))
    centres, radius = markers.centres, markers.radius
    if painter.hasClipping():
        box = painter.clipBoundingRect()
        centres = visible(markers, box.left(), box.top(), box.right(), box.bottom())
    if markers.shape == "circle":
        for x, y in _politely(centres):
            painter.drawEllipse(QPointF(x, y), radius, radius)
        return
    corners = radius * outline(markers.shape)
    polygon = pg.functions.create_qpolygonf(len(corners))
    pg.functions.ndarray_from_qpolygonf(polygon)[:] = corners
    for x, y in _politely(centres):
        painter.drawPolygon(polygon.translated(x, y))


def _politely(centres: Floats) -> Iterator[list[float]]:
    """Each drawing drops the GIL and takes it straight back, which shuts the window out unless there are pauses."""
    for first in range(0, len(centres), _MANY):
        if first and threading.current_thread() is not threading.main_thread():
            time.sleep(1e-4)
        yield from centres[first : first + _MANY].tolist()


def _stamp(markers: Markers, pixels: Any, centres: Floats, density: float) -> None:
    from svmstudio.study.pictures.pixels import stamp

    if len(centres):
        sprites = _sprites(markers.shape, markers.radius, markers.fill, markers.stroke, markers.width, density)
        stamp(pixels, sprites, np.ascontiguousarray(centres))


def _stamp_layer(painter: QPainter, markers: Markers) -> bool:
    """Stamp the markers on a clear layer and paint that, if they are enough to be worth one."""
    device, scale = painter.device(), painter.deviceTransform()
    box = QRect(0, 0, device.width(), device.height())
    if painter.hasClipping():
        box &= scale.mapRect(painter.clipBoundingRect()).toAlignedRect()
    if box.isEmpty() or len(markers.centres) < _MANY + box.width() * box.height() / 2000:
        return False
    layer = np.zeros((box.height(), box.width()), np.uint32)
    centres = markers.centres * (scale.m11(), scale.m22()) + (scale.dx() - box.left(), scale.dy() - box.top())
    _stamp(markers, layer, centres, scale.m11())
    painter.save()
    painter.setWorldTransform(QTransform.fromScale(1 / device.devicePixelRatioF(), 1 / device.devicePixelRatioF()))
    painter.drawImage(box.topLeft(), _as_image(layer))
    painter.restore()
    return True


def printable(text: str) -> str:
    """XML has no way to write a control character."""
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" else c for c in text)


@lru_cache(maxsize=1024)
def _measured(text: str, size: float, room: float) -> tuple[str, float, float, float]:
    metrics = QFontMetricsF(_font(size))
    words = metrics.elidedText(printable(text), Qt.TextElideMode.ElideRight, room)
    return words, metrics.horizontalAdvance(words), metrics.height(), metrics.ascent()


def set_text(text: Text) -> tuple[str, QRectF, float]:
    """Return the words that fit, with their box and their baseline, measured from the text's own point."""
    words, width, height, ascent = _measured(text.text, text.size, text.room)
    box = QRectF(-width * text.anchor[0], -height * text.anchor[1], width, height)
    return words, box, box.top() + ascent


def text_ground(box: QRectF) -> QRectF:
    return box.adjusted(-4, -1, 4, 1)


def _paint_text(painter: QPainter, text: Text) -> None:
    words, box, baseline = set_text(text)
    painter.save()
    painter.translate(text.x, text.y)
    painter.rotate(-90 * text.upright)
    if text.ground:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_brush(text.ground))
        painter.drawRoundedRect(text_ground(box), 3, 3)
    painter.setFont(_font(text.size))
    painter.setPen(QColor(*text.colour))
    painter.drawText(QPointF(box.left(), baseline), words)
    painter.restore()


def _paint_inset(painter: QPainter, inset: Inset, compiled: bool) -> None:
    painter.save()
    painter.translate(inset.left, inset.top)
    painter.setClipRect(QRectF(0, 0, inset.width, inset.height), Qt.ClipOperation.IntersectClip)
    paint(painter, inset.shapes, compiled)
    painter.restore()


_PAINTERS: dict[type, Any] = {
    Raster: _paint_raster,
    Path: _paint_path,
    Markers: _paint_markers,
    Text: _paint_text,
}


class Sheet:
    """A bitmap to paint on again and again."""

    def __init__(self, width: float, height: float, density: float = 1.0) -> None:
        self.size = (width, height, density)
        self.pixels = np.zeros((max(1, math.ceil(height * density)), max(1, math.ceil(width * density))), np.uint32)
        self._cover = np.zeros(self.pixels.shape, np.uint8)
        self.image = _as_image(self.pixels)
        self.image.setDevicePixelRatio(density)

    def draw(self, shapes: list[Shape], look: Look = LIGHT, compiled: bool = False) -> Sheet:
        """With `compiled`, which needs numba to be ready, markers, lines and areas are painted many times faster."""
        self.image.fill(QColor(*(look.ground or (0, 0, 0, 0))))
        width, height, density = self.size
        with QPainter(self.image) as painter:
            painter.setClipRect(QRectF(0, 0, math.ceil(width), math.ceil(height)))
            for shape in look.apply(shapes):
                if compiled and isinstance(shape, Markers):
                    _stamp(shape, self.pixels, shape.centres * density, density)
                elif compiled and isinstance(shape, Path):
                    self._flood(shape)
                    self._stroke(shape)
                else:
                    paint(painter, [shape], compiled)
        return self

    def show(self, painter: QPainter, zoom: float = 1.0) -> None:
        """Paint it `zoom` times its size, for which its density has allowed."""
        self.image.setDevicePixelRatio(self.size[2] / zoom)
        painter.drawImage(QPointF(), self.image)
        self.image.setDevicePixelRatio(self.size[2])

    @cached_property
    def _edges(self) -> Any:
        return np.zeros(np.add(self.pixels.shape, (0, 2)), np.int32)

    def _flood(self, path: Path) -> None:
        from svmstudio.study.pictures.pixels import flood

        if path.fill:
            points, smooth = np.clip(path.points, -_FAR, _FAR) * self.size[2], not path.tiled or path.stroke is not None
            flood(self.pixels, self._edges, np.ascontiguousarray(points), QColor(*path.fill).rgba(), smooth, path.holes)

    def _stroke(self, path: Path) -> None:
        from svmstudio.study.pictures.pixels import stroke

        if path.stroke:
            density, colour = self.size[2], QColor(*path.stroke).rgba()
            width = path.width * density
            dashes = (DASH * width, GAP * width * path.dashed)
            stroke(self.pixels, self._cover, np.ascontiguousarray(path.points * density), colour, width, *dashes)


@lru_cache(maxsize=256)
def _sprites(
    shape: str, radius: float, fill: Colour | None, stroke: Colour | None, width: float, density: float
) -> Any:
    reach = radius * (1.0 if shape == "circle" else float(np.abs(outline(shape)).max())) + (width if stroke else 0)
    size = math.ceil(2 * reach * density) + 2
    cells = np.indices((_PHASES, _PHASES))[::-1].reshape(2, -1).T
    centres = (cells * (size + 1 / _PHASES) + size / 2) / density
    side = (_PHASES * size + 0.5) / density
    sheet = Sheet(side, side, density).draw([Markers(centres, shape, radius, fill, stroke, width)], _CLEAR)
    return sheet.pixels[: _PHASES * size, : _PHASES * size].reshape(_PHASES, size, _PHASES, size).swapaxes(1, 2).copy()


def swatch_icon(shapes: list[Shape], size: tuple[int, int], look: Look = LIGHT) -> QIcon:
    """Return an icon of the shapes, pale when it is a switch that is off."""
    sheet = Sheet(*size, 3).draw(shapes, Look(look.scheme, transparent=True))
    on = QPixmap.fromImage(sheet.image.copy())
    off = QPixmap(on)
    with QPainter(off) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.fillRect(0, 0, *size, QColor(0, 0, 0, 80))
    icon = QIcon()
    icon.addPixmap(on, QIcon.Mode.Normal, QIcon.State.On)
    icon.addPixmap(off, QIcon.Mode.Normal, QIcon.State.Off)
    return icon


def plain_icon(shapes: list[Shape], size: tuple[int, int], look: Look = LIGHT) -> QIcon:
    return QIcon(swatch_icon(shapes, size, look).pixmap(3 * size[0], 3 * size[1], QIcon.Mode.Normal, QIcon.State.On))
