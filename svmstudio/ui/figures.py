"""Figures to take away: a view with its axes, legend and caption, as PNG, SVG or PDF."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path as FilePath

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QGuiApplication, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from svmstudio.engine.arrays import Mask
from svmstudio.errors import InputError
from svmstudio.files.writing import write_atomically
from svmstudio.study.geometry.lifts import lift
from svmstudio.study.geometry.plane import survey
from svmstudio.study.inside.laboratory import Laboratory
from svmstudio.study.inside.player import Run
from svmstudio.study.inside.player_charts import progress_charts
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.frames import Frame
from svmstudio.study.live.request import Request
from svmstudio.study.live.scoring import Scores
from svmstudio.study.notation import axis_ticks, describe
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import Area, Chart
from svmstudio.study.pictures.legend import SWATCH, class_swatch, held_out_swatch, legend
from svmstudio.study.pictures.lift import lift_picture
from svmstudio.study.pictures.plane import plane_picture
from svmstudio.study.pictures.scores import confusion_chart, margins_chart
from svmstudio.study.pictures.shapes import Inset, Path, Shape, Text, rectangle
from svmstudio.study.view import View, Viewport
from svmstudio.ui.painting import Sheet, paint, text_width

_DENSITY = 2  # Pixels of a PNG, and of the field in any format, for each on the screen.
_DPI = 96
_PAD = 16
_NOTHING = np.empty(0, np.int64)

Drawing = tuple[list[Shape], float, float]  # With its width and height.


def _plane(analysis: Analysis, view: View, viewport: Viewport) -> Drawing:
    document, width, height = analysis.drawn, viewport.width, viewport.height
    fine = survey(analysis, replace(viewport, width=width * _DENSITY, height=height * _DENSITY), view.layers)
    frame = Frame(Request.of(document, view, viewport), analysis, plane=fine, final=analysis.fit.finished)
    across = axis_ticks(*viewport.bounds[:2], width, True)
    up = [] if document.is_pinned else axis_ticks(*viewport.bounds[2:], height, False)
    left = _PAD + 28 + max((text_width(text, 12) for _, text in up), default=0)
    bottom = _PAD + height
    shapes: list[Shape] = [
        Inset(plane_picture(document, frame, viewport, view.layers, _NOTHING), left, _PAD, width, height),
        Path(rectangle(left, _PAD, left + width, bottom), style.RULE),
        Text(document.columns[0], left + width / 2, bottom + 24, (0.5, 0), 14, room=width),
        Text(document.columns[1], _PAD, _PAD + height / 2, (0.5, 0.2), 14, upright=True, room=height),
    ]
    for value, text in across:
        x = left + viewport.to_pixels(np.array([value, 0.0]))[0]
        shapes += [_tick(x, bottom, x, bottom + 4), Text(text, x, bottom + 6, (0.5, 0), 12, style.MUTED)]
    for value, text in up:
        y = _PAD + viewport.to_pixels(np.array([0.0, value]))[1]
        shapes += [_tick(left - 4, y, left, y), Text(text, left - 7, y, (1, 0.5), 12, style.MUTED)]
    overhang = max((text_width(text, 12) / 2 for _, text in across[-1:]), default=0)
    return shapes, left + width + max(_PAD, overhang), bottom + 50


def _tick(*ends: float) -> Path:
    return Path(np.reshape(ends, (2, 2)), style.MUTED)


def _lift(analysis: Analysis, view: View, viewport: Viewport) -> Drawing:
    solid = lift(analysis, view, _DENSITY)
    if isinstance(solid, str):
        raise InputError("{reason}", reason=solid)
    frame = Frame(Request.of(analysis.document, view, viewport), analysis, solid=solid, final=analysis.fit.finished)
    width, height = viewport.width, viewport.height
    return (
        [Inset(lift_picture(frame, view.camera, width, height, view.layers, _NOTHING), 0, 0, width, height)],
        width,
        height,
    )


def _scored(draw: Callable[[Scores, Mask, Area], Chart]) -> Callable[[Analysis, View, Viewport], Drawing]:
    def drawing(analysis: Analysis, view: View, viewport: Viewport) -> Drawing:
        scores = Scores.of(analysis, view.scored != "training")
        chart = draw(scores, np.zeros(len(analysis.document), bool), (0, 6, viewport.width, viewport.height))
        return chart.shapes, viewport.width + 4, viewport.height + 16

    return drawing


def _gram(analysis: Analysis, view: View, viewport: Viewport) -> Drawing:
    laboratory, width, height = Laboratory(analysis, False), viewport.width, viewport.height
    matrix = laboratory.matrix_chart(np.zeros(len(analysis.document), bool), (6, 6, width / 2, height))
    return (matrix + laboratory.spectrum_chart((width / 2 + 10, 6, width / 2, height))).shapes, width + 16, height + 14


def _convergence(analysis: Analysis, view: View, viewport: Viewport) -> Drawing:
    if analysis.shown is None:
        raise InputError("Each machine has a run of its own. Choose one, with --machine or in the project.")
    run, width, height = Run(analysis), viewport.width, viewport.height
    caption = Text(f"{run.replay.length:,} steps. {run.caveat}", _PAD, height + 12, (0, 0), 12)
    return [*progress_charts(run, None, (6, 6, width, height)).shapes, caption], width + 12, height + 28


_OF_POINTS = ("boundary", "lift")
VIEWS: dict[str, Callable[[Analysis, View, Viewport], Drawing]] = {
    "boundary": _plane,
    "lift": _lift,
    "gram": _gram,
    "convergence": _convergence,
    "margins": _scored(margins_chart),
    "confusion": _scored(confusion_chart),
}


def compose(name: str, analysis: Analysis, view: View, viewport: Viewport) -> Drawing:
    shapes, width, top = VIEWS[name](analysis, view, viewport)
    document = analysis.document
    present = (
        np.unique(document.labels).tolist()
        if document.task == "classify" and name not in ("confusion", "convergence")
        else []
    )
    entries = [(str(document.classes[label]), class_swatch(label)) for label in present]
    if document.held_out.any() and name in _OF_POINTS:
        entries.append(("Test (pale)", held_out_swatch()))
    for layer, entry in legend(document, None if analysis.shown is None else analysis.sides).items():
        if name in _OF_POINTS and layer in view.layers and not (name == "lift" and layer == "normal"):
            entries.append((entry.name, list(entry.swatch)))
    x = _PAD
    for words, swatch in entries:
        room = min(text_width(words, 12) + 1, width - 2 * _PAD - SWATCH[0] - 4)
        if x > _PAD and x + SWATCH[0] + 4 + room > width - _PAD:
            x, top = _PAD, top + 24
        shapes += [Inset(swatch, x, top, *SWATCH), Text(words, x + SWATCH[0] + 4, top + 10, (0, 0.5), 12, room=room)]
        x += SWATCH[0] + round(room) + 18
    top += 28
    captions = [(describe(document.settings), style.MUTED)]
    if analysis.caption and name == "boundary":
        captions.append((analysis.caption, style.INK))
    if not document.scaling.is_identity:
        captions.append(("The model sees standardised columns.", style.MUTED))
    if len(analysis.machines) > 1 and analysis.shown is not None:
        captions.append(
            (f"One machine of {len(analysis.machines)}: {analysis.machine_name(analysis.sides)}", style.MUTED)
        )
    if not analysis.fit.converged:
        captions.append(("Not converged: this is not the optimum.", style.ALERT))
    for words, colour in captions:
        shapes.append(Text(words, _PAD, top, (0, 0), 12, colour, room=width - 2 * _PAD))
        top += 18
    return shapes, float(np.ceil(width)), float(np.ceil(top + _PAD - 4))


def _png(buffer: QBuffer, shapes: list[Shape], width: float, height: float) -> None:
    sheet = Sheet(width, height, _DENSITY).draw(shapes)
    sheet.image.setDotsPerMeterX(round(_DPI * _DENSITY / 0.0254))
    sheet.image.setDotsPerMeterY(round(_DPI * _DENSITY / 0.0254))
    QImageWriter(buffer, b"png").write(sheet.image)


def _svg(buffer: QBuffer, shapes: list[Shape], width: float, height: float) -> None:
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # The default, Tiny, cannot clip.
    generator.setOutputDevice(buffer)
    generator.setResolution(_DPI)
    generator.setSize(QSize(int(width), int(height)))
    generator.setViewBox(QRectF(0, 0, width, height))
    generator.setTitle("svmstudio figure")
    with QPainter(generator) as painter:
        paint(painter, [Path(rectangle(0, 0, width, height), fill=style.PAPER), *shapes])


def _pdf(buffer: QBuffer, shapes: list[Shape], width: float, height: float) -> None:
    writer = QPdfWriter(buffer)
    writer.setCreator("svmstudio")
    writer.setResolution(_DPI)
    size = QSizeF(width, height) * (72 / _DPI)
    writer.setPageSize(QPageSize(size, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        paint(painter, shapes)


FORMATS = {".png": _png, ".svg": _svg, ".pdf": _pdf}


def check_format(path: FilePath) -> None:
    if path.suffix.lower() not in FORMATS:
        raise InputError("{file}: a figure's name must end in {endings}.", file=path.name, endings=", ".join(FORMATS))


def export_figure(path: FilePath, name: str, analysis: Analysis, view: View, viewport: Viewport) -> None:
    write_figure(path, compose(name, analysis, view, viewport))


def write_figure(path: FilePath, drawing: Drawing) -> None:
    """Any thread may call this, once Qt's application exists."""
    check_format(path)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    FORMATS[path.suffix.lower()](buffer, *drawing)
    write_atomically(path, bytes(buffer.data().data()))


def start_without_display() -> None:
    """Start as much of Qt as figures need."""
    if not QGuiApplication.instance():
        # Elsewhere the system's own platform needs no display, and the offscreen one would have no fonts.
        QGuiApplication(["svmstudio", *(("-platform", "offscreen") if sys.platform == "linux" else ())])
