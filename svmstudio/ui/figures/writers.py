"""The formats of a still figure. Any thread may write them, once Qt's application exists."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter

from svmstudio.language import phrase
from svmstudio.study.pictures.shapes import Shape
from svmstudio.ui.figures.options import Page
from svmstudio.ui.figures.svg import svg
from svmstudio.ui.painting import paint, png_of, printable

_METRES_AN_INCH = 0.0254


class Format(NamedTuple):
    title: str
    write: Callable[[list[Shape], Page, str], bytes]  # From shapes that have their look, and a title.
    is_vector: bool


def bitmap(shapes: list[Shape], page: Page) -> QImage:
    ground = page.look.ground
    image = QImage(*page.pixels, QImage.Format.Format_RGB32 if ground else QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(*(ground or (0, 0, 0, 0))))
    with QPainter(image) as painter:
        painter.scale(page.pixels[0] / page.extent[0], page.pixels[1] / page.extent[1])
        paint(painter, shapes, compiled=True)
    image.setDotsPerMeterX(round(page.dpi / _METRES_AN_INCH))
    image.setDotsPerMeterY(round(page.dpi / _METRES_AN_INCH))
    return image


def _png(shapes: list[Shape], page: Page, title: str) -> bytes:
    return png_of(bitmap(shapes, page))


def _pdf(shapes: list[Shape], page: Page, title: str) -> bytes:
    """Qt's pages are whole points, so the figure stands at the foot of a larger page, which is then cut to it."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    width, height = (72 * side for side in page.inches)
    whole = QSizeF(math.ceil(width), math.ceil(height))
    writer = QPdfWriter(buffer)
    writer.setCreator("svmstudio")
    writer.setTitle(printable(title))
    writer.setResolution(72)
    writer.setPageSize(QPageSize(whole, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        if page.look.ground:
            painter.fillRect(QRectF(0, 0, whole.width(), whole.height()), QColor(*page.look.ground))
        painter.translate(0, whole.height() - height)
        painter.scale(width / page.extent[0], height / page.extent[1])
        paint(painter, shapes)

    def cut(box: re.Match[bytes]) -> bytes:
        # Of the same length, since the file ends with a table of offsets.
        return box[1] + f"{width:.4f} {height:.4f}".encode().ljust(len(box[2]))

    return re.sub(rb"(/(?:Media|Trim)Box \[0 0 )(\d+\.\d{6} \d+\.\d{6})", cut, bytes(buffer.data().data()))


FORMATS = {
    ".png": Format(phrase("PNG image"), _png, False),
    ".svg": Format(phrase("SVG drawing"), svg, True),
    ".pdf": Format(phrase("PDF document"), _pdf, True),
}
