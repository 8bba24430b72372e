"""The figures of the comparison grid, the gallery and active learning."""

import time
from dataclasses import replace
from functools import partial

import numpy as np

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study import comparison
from svmstudio.study.learning.active import Trials
from svmstudio.study.live.frames import Frame
from svmstudio.study.live.grid import plot_requests
from svmstudio.study.live.request import Request
from svmstudio.study.live.summary import summarise
from svmstudio.study.live.table_analysis import analyse
from svmstudio.study.notation import describe
from svmstudio.study.pictures.active import active_chart
from svmstudio.study.pictures.gallery import gallery_chart
from svmstudio.study.pictures.grid import Grid
from svmstudio.study.pictures.looks import Look
from svmstudio.study.pictures.shapes import Inset, Shape
from svmstudio.study.progress import Report
from svmstudio.study.view import Viewport
from svmstudio.ui.figures.layout import Note, Plan, Room
from svmstudio.ui.figures.spaces import model_notes, plane_with_axes, point_keys
from svmstudio.ui.figures.subject import Subject

_REPEATED = 1.0  # A fit of under so many seconds is timed again, now that its code has been loaded.


def _plot(subject: Subject, request: Request, pulse: partial[None]) -> Frame:
    try:
        for _ in range(2):
            started = time.perf_counter()
            fit = subject.solve(request.document, None, pulse).fit
            if (seconds := time.perf_counter() - started) > _REPEATED:
                break
    except InputError as error:
        return Frame(request, remark=str(error))
    analysis = analyse(request.document, fit, request.view)
    return Frame(request, analysis, readings=summarise(analysis), seconds=seconds)


def compare(subject: Subject, report: Report) -> Plan:
    if not subject.plots:
        whole = Request(comparison.opened(subject.document), Viewport((0, 1, 0, 1), 1, 1), subject.view)
        requests = plot_requests(whole)
        subject.plots = tuple(_plot(subject, own, partial(report, k, len(requests))) for k, own in enumerate(requests))
    frames = subject.plots
    analyses = [frame.analysis for frame in frames if frame.analysis]
    if not analyses:
        raise InputError("{reason}", reason=frames[0].remark)

    def draw(room: Room) -> list[Shape]:
        grid = Grid(len(frames), room.width, room.height, not subject.document.is_editable)
        shapes: list[Shape] = []
        for place, frame in enumerate(frames):
            (left, top), (width, height) = grid.corner(place), grid.plot_size
            if min(width, height) < 90:
                raise InputError("The plots have no room. Make the figure larger or the font smaller.")
            shapes += grid.words(place, frame.request.document.settings, replace(frame, final=True))
            if frame.analysis:
                area = (left, top, width - 8, height)
                shapes += plane_with_axes(frame.analysis, frame.request.view, area, room.density)
            else:
                shapes.append(Inset(grid.veil(frame), left, top, width, height))
        return Look(marker_scale=grid.marker_scale).apply(shapes)

    keys = {key.name: key for analysis in analyses for key in point_keys(analysis, subject.view.layers)}
    notes = [Note(tr("The models see standardised columns."))] * (not subject.document.scaling.is_identity)
    notes += [
        Note(tr("Each plot is a slice of its model through the principal plane, or two columns."), essential=True)
    ] * (not subject.document.is_editable)
    return Plan(draw, list(keys.values()), notes, least=(300, 200))


def gallery(subject: Subject, report: Report) -> Plan:
    analysis = subject.analysis(partial(report, 0, 0))
    gallery_chart(analysis, 600, 400)  # It refuses data that is not images.
    return Plan(lambda room: gallery_chart(analysis, *room[:2]).shapes, (), model_notes(analysis), least=(260, 260))


def active(subject: Subject, report: Report) -> Plan:
    trials = Trials(subject.document)
    curves = trials.curves(report=report)
    own = np.empty((0, 2)) if subject.document.labelled is None else trials.own(report)
    notes = [Note(describe(subject.document.settings))]
    return Plan(lambda room: active_chart(curves, own, (0, 0, *room[:2])).shapes, (), notes, least=(260, 200))
