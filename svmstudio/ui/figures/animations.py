"""The table of animations. Each frame is a figure of a real model, labelled with what sets it apart."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from svmstudio.errors import InputError
from svmstudio.language import phrase, tr
from svmstudio.study.inside.player import Player
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.notation import number
from svmstudio.study.parameters import KERNEL_PARAMETERS, MACHINE_PARAMETERS, Parameter
from svmstudio.study.pictures import style
from svmstudio.study.pictures.shapes import Inset, Shape
from svmstudio.study.view import View, data_bounds
from svmstudio.ui.figures.layout import Note, Plan, Room
from svmstudio.ui.figures.options import Options
from svmstudio.ui.figures.spaces import lift_plans, plane_plan
from svmstudio.ui.figures.subject import Pulse, Subject
from svmstudio.ui.figures.views import VIEWS, downhill_of, player_of


class Film(NamedTuple):
    length: int
    frame: Callable[[int], Plan]  # Frames may be asked for in any order.


class Animation(NamedTuple):
    title: str
    natural: tuple[int, int]
    film: Callable[[Subject, Options, Pulse], Film]
    seconds: float
    cyclic: bool = False  # Whether its end leads into its start, so that it needs no rest there.
    swept: Parameter | None = None


def spread(length: int, count: int = 5) -> list[int]:
    """Return a few frames that stand for them all."""
    return np.unique(np.linspace(0, length - 1, count).round().astype(int)).tolist()


def _labelled(plan: Plan, text: str, colour: style.Colour = style.INK) -> Plan:
    return replace(plan, label=Note(text, colour))


def _rise(subject: Subject, options: Options, pulse: Pulse) -> Film:
    plans = lift_plans(subject.analysis(pulse), subject.view)

    def frame(k: int) -> Plan:
        time = k / (options.frames - 1)
        raised = time * time * (3 - 2 * time)
        return _labelled(plans(replace(subject.view.camera, raised=raised)), tr("Lifted by {share:.0%}", share=raised))

    return Film(options.frames, frame)


def _turn(subject: Subject, options: Options, pulse: Pulse) -> Film:
    plans, camera = lift_plans(subject.analysis(pulse), subject.view), subject.view.camera

    def frame(k: int) -> Plan:
        angle = 360 * k / options.frames
        return _labelled(
            plans(replace(camera, azimuth=camera.azimuth + angle)), tr("Turned by {angle:.0f}°", angle=angle)
        )

    return Film(options.frames, frame)


def _steady(subject: Subject, length: int, model: Callable[[int], Analysis]) -> View:
    """Return a view that holds still. A table's rows may be placed by the model, and move with it."""
    if subject.document.is_editable or np.array_equal(model(0).drawn.points, model(length - 1).drawn.points):
        return subject.view
    boxes = np.array([data_bounds(model(k).drawn) for k in spread(length, 9)])
    (left, _, bottom, _), (_, right, _, top) = boxes.min(axis=0).tolist(), boxes.max(axis=0).tolist()
    return replace(subject.view, bounds=(left, right, bottom, top))


def _steps(length: int, count: int) -> list[int]:
    """Every early step is shown, since they change the most, and then ever fewer."""
    return (np.arange(count) + np.rint(np.geomspace(1, length - count + 2, count)).astype(np.int64) - 1).tolist()


def _descent(subject: Subject, options: Options, pulse: Pulse) -> Film:
    analysis = subject.analysis(pulse)
    length = getattr(downhill_of(analysis, None), "length", 0)
    if not length:
        raise InputError("There are no steps to show. Choose gradient descent, on few features.")
    steps = _steps(length, min(options.frames, length + 1))

    def frame(k: int) -> Plan:
        downhill = downhill_of(analysis, steps[k])
        plan = plane_plan(downhill.stand_in[0] if downhill.stand_in else analysis, subject.view, judged=False)

        def draw(room: Room) -> list[Shape]:
            left = 0.55 * room.width
            chart = downhill.chart(np.zeros(len(analysis.document), bool), room.width - left, room.height)
            return [*plan.draw(room._replace(width=left)), Inset(chart.shapes, left, 0, room.width - left, room.height)]

        final = analysis.fit.converged and not downhill.stand_in
        label = (
            phrase("Step {step:,} of {length:,}: the optimum")
            if final
            else phrase("Step {step:,} of {length:,}: not the final model")
        )
        return _labelled(replace(plan, draw=draw), tr(label, step=steps[k], length=length))

    return Film(len(steps), frame)


def _solver(subject: Subject, options: Options, pulse: Pulse) -> Film:
    analysis = replace(subject.analysis(pulse))
    end = player_of(analysis, None)
    length, count = end.length, min(options.frames, end.length + 1)
    steps = _steps(length, count)

    def model(k: int) -> tuple[Analysis, Player]:
        player = player_of(analysis, int(steps[k]))
        return (player.stand_in[0] if player.stand_in else analysis), player

    view = _steady(subject, count, lambda k: model(k)[0])

    def frame(k: int) -> Plan:
        shown, player = model(k)
        plan = plane_plan(shown, view, player, judged=False)
        plan = replace(plan, notes=[*plan.notes, Note(end.run.caveat, style.INK, True)])
        if player.stand_in or not shown.fit.converged:
            return _labelled(plan, tr("Step {step:,} of {length:,}: not the final model", step=steps[k], length=length))
        return _labelled(plan, tr("Step {step:,} of {length:,}: the optimum", step=steps[k], length=length))

    return Film(count, frame)


def _sweep(parameter: Parameter, reach: float, subject: Subject, options: Options, pulse: Pulse) -> Film:
    document = subject.document
    if not parameter.applies(document):
        raise InputError("This model has no {name} to sweep.", name=parameter.symbol)
    middle = parameter.read(document) or 1.0
    # Rounded, so that the label is the very value of the frame's model.
    values = [
        float(f"{value:.3g}")
        for value in np.geomspace(*options.sweep or (middle / reach, middle * reach), options.frames)
    ]
    last: Analysis | None = None

    def model(k: int) -> Analysis:
        nonlocal last
        last = subject.solve(parameter.change(document, values[k]), last, pulse)
        return last

    view = _steady(subject, len(values), model)

    def frame(k: int) -> Plan:
        analysis, setting = model(k), f"{parameter.symbol} = {number(values[k])}"
        plan = plane_plan(analysis, view, judged=False)
        if analysis.fit.converged:
            return _labelled(plan, setting)
        return _labelled(plan, tr("{setting}: not converged", setting=setting), style.ALERT)

    return Film(len(values), frame)


def _swept(title: str, parameter: Parameter, reach: float) -> Animation:
    return Animation(title, VIEWS["boundary"].natural, partial(_sweep, parameter, reach), 6.0, swept=parameter)


ANIMATIONS = {
    "lift": Animation(phrase("The lift"), VIEWS["lift"].natural, _rise, 3.0),
    "turn": Animation(phrase("A turn of the 3-D view"), VIEWS["lift"].natural, _turn, 4.8, cyclic=True),
    "smo": Animation(phrase("The solver's run"), VIEWS["boundary"].natural, _solver, 9.0),
    "descent": Animation(phrase("Gradient descent"), (1040, 600), _descent, 8.0),
    "C": _swept(phrase("A sweep of C"), MACHINE_PARAMETERS["C"], 100.0),
    "gamma": _swept(phrase("A sweep of γ"), KERNEL_PARAMETERS["gamma"], 30.0),
}
