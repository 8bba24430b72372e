"""The figures that show the points themselves: the plane with its axes, and the lift."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.geometry.lifts import lift
from svmstudio.study.geometry.plane import survey
from svmstudio.study.geometry.solid import Solid
from svmstudio.study.inside.insight import Insight
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.frames import Frame
from svmstudio.study.live.request import Request
from svmstudio.study.notation import axis_ticks, describe
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import Area
from svmstudio.study.pictures.legend import class_swatch, legend, other_points
from svmstudio.study.pictures.lift import lift_picture
from svmstudio.study.pictures.plane import plane_picture
from svmstudio.study.pictures.shapes import Inset, Path, Shape, Text, rectangle, segments
from svmstudio.study.view import Camera, View, Viewport, framing
from svmstudio.ui.figures.layout import PAD, Key, Note, Plan, Room
from svmstudio.ui.painting import text_width

_NOTHING = np.empty(0, np.int64)
_MOST_FIELD_PIXELS = 16e6  # A field is smooth, and finer lines than these could not be told apart.
_TICK, _NAME, _AXIS_ROOM = 11, 13, 40


def plane_with_axes(
    analysis: Analysis, view: View, area: Area, density: float, insight: Insight | None = None
) -> list[Shape]:
    """Draw one plane, showing all of the view's bounds, within an area. Its contours are traced at that density."""
    document, (x, top, outer, height) = analysis.drawn, area
    height -= _AXIS_ROOM
    gutter = 40.0
    for _ in range(2):  # The ticks follow the bounds, which follow the room that the ticks leave.
        bounds = framing(document, view.bounds, max(20.0, outer - gutter), height).bounds
        up = [] if document.is_pinned else axis_ticks(*bounds[2:], 1.2 * height, False)
        gutter = 26 + max(text_width(text, _TICK) for _, text in up) if up else 0.0
    left, width, bottom = x + gutter, max(20.0, outer - gutter), top + height
    viewport = framing(document, view.bounds, width, height)
    fineness = min(density, math.sqrt(_MOST_FIELD_PIXELS / (width * height)))
    fine = replace(viewport, width=math.ceil(width * fineness), height=math.ceil(height * fineness))
    request, plane = Request.of(document, view, viewport), survey(analysis, fine, view.layers)
    frame = Frame(request, analysis, plane=plane, final=analysis.fit.finished, insight=insight)
    shapes: list[Shape] = [
        Inset(plane_picture(document, frame, viewport, view.layers, _NOTHING), left, top, width, height),
        Path(rectangle(left, top, left + width, bottom), style.MUTED, 0.8),
        Text(document.columns[0], left + width / 2, bottom + 20, (0.5, 0), _NAME, room=width),
    ]
    if not document.is_pinned:
        shapes.append(Text(document.columns[1], x, top + height / 2, (0.5, 0), _NAME, upright=True, room=height))
    ticks = []
    for value, text in axis_ticks(*viewport.bounds[:2], width, True):
        at = left + viewport.to_pixels(np.array([value, 0.0]))[0]
        ticks.append((at, bottom, at, bottom + 4))
        if at + text_width(text, _TICK) / 2 < x + outer + PAD:
            shapes.append(Text(text, at, bottom + 5, (0.5, 0), _TICK, style.MUTED))
    for value, text in up:
        at = top + viewport.to_pixels(np.array([0.0, value]))[1]
        if top <= at <= bottom:
            ticks.append((left - 4, at, left, at))
            shapes.append(Text(text, left - 6, at, (1, 0.5), _TICK, style.MUTED))
    ends = np.reshape(ticks, (-1, 2, 2))
    return [*shapes, Path(segments(ends[:, 0], ends[:, 1]), style.MUTED, 0.8)]


def class_keys(analysis: Analysis) -> list[Key]:
    document = analysis.document
    present = np.unique(document.labels).tolist() if document.task == "classify" else []
    return [Key(str(document.classes[label]), class_swatch(label)) for label in present]


def point_keys(analysis: Analysis, layers: frozenset[str]) -> list[Key]:
    entries = legend(analysis.document, None if analysis.shown is None else analysis.sides)
    tested = [Key(entry.name, entry.swatch) for entry in other_points(analysis.document).values()]
    return class_keys(analysis) + tested + [Key(e.name, e.swatch) for name, e in entries.items() if name in layers]


def model_notes(analysis: Analysis, judged: bool = True) -> list[Note]:
    """Say which model this is and, if it is to be `judged`, whether it is the optimum."""
    notes = [Note(describe(analysis.document.settings))]
    if not analysis.document.scaling.is_identity:
        notes.append(Note(tr("The model sees standardised columns.")))
    if len(analysis.machines) > 1 and analysis.shown is not None:
        name, count = analysis.machine_name(analysis.sides), len(analysis.machines)
        notes.append(Note(tr("One machine of {count}: {name}", count=count, name=name), essential=True))
    if judged and not analysis.fit.converged:
        notes.append(Note(tr("Not converged: this is not the optimum."), style.ALERT, True))
    return notes


def plane_plan(analysis: Analysis, view: View, insight: Insight | None = None, judged: bool = True) -> Plan:
    def draw(room: Room) -> list[Shape]:
        area = (PAD, 7, room.width - 2 * PAD - 2, room.height - 7)
        return plane_with_axes(analysis, view, area, room.density, insight)

    sliced = [Note(analysis.caption, style.INK, True)] if analysis.caption else []
    return Plan(draw, point_keys(analysis, view.layers), model_notes(analysis, judged) + sliced)


def lift_plans(analysis: Analysis, view: View, judged: bool = True) -> Callable[[Camera], Plan]:
    """Return the lift as any camera sees it. The solid is built once for them all."""

    @cache
    def solid(fineness: int) -> Solid:
        built = lift(analysis, view, fineness)
        if isinstance(built, str):
            raise InputError("{reason}", reason=built)
        return built

    def draw(camera: Camera, room: Room) -> list[Shape]:
        fineness = min(8, max(2, math.ceil(room.density * min(room.width, room.height) / 600)))
        request = Request.of(analysis.document, view, Viewport((0, 1, 0, 1), room.width, room.height))
        frame = Frame(request, analysis, solid=solid(fineness), final=analysis.fit.finished)
        return lift_picture(frame, camera, room.width, room.height, view.layers, _NOTHING)

    keys, notes = point_keys(analysis, view.layers - {"normal"}), model_notes(analysis, judged)
    return lambda camera: Plan(lambda room: draw(camera, room), keys, notes, least=(220, 190))
