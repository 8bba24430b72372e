"""The table of views that can be exported."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Mask
from svmstudio.errors import InputError
from svmstudio.language import listed, phrase, tr
from svmstudio.study.inside.descent import Downhill
from svmstudio.study.inside.insight import LINE, Absent, Insight, figures
from svmstudio.study.inside.laboratory import Laboratory
from svmstudio.study.inside.player import Player
from svmstudio.study.inside.player_charts import progress_charts
from svmstudio.study.inside.probing import Probe
from svmstudio.study.inside.rival import Rival
from svmstudio.study.inside.views import look_inside
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.request import Request
from svmstudio.study.live.scoring import Scores
from svmstudio.study.notation import number
from svmstudio.study.pictures import marks, scores, style
from svmstudio.study.pictures.charts import Area, Chart
from svmstudio.study.pictures.shapes import Markers, Path, Raster, Shape, Text, rectangle
from svmstudio.study.progress import Report
from svmstudio.study.view import View, framing
from svmstudio.ui.figures import course
from svmstudio.ui.figures.layout import Key, Note, Plan, Room
from svmstudio.ui.figures.spaces import lift_plans, model_notes, plane_plan
from svmstudio.ui.figures.subject import Subject

_MIDDLE, _RULE = np.array([[13.0, 10.0]]), np.array([[1.0, 10.0], [25.0, 10.0]])
_PLANE = (800, 500)  # The proportions of the plane round a probe, when the view has no bounds.


class Figure(NamedTuple):
    title: str
    natural: tuple[int, int]  # The size at which it looks best, in the pixels of a screen.
    plan: Callable[[Subject, Report], Plan]


def _of_model(plan: Callable[[Analysis, View], Plan]) -> Callable[[Subject, Report], Plan]:
    return lambda subject, report: plan(subject.analysis(partial(report, 0, 0)), subject.view)


def _look_inside(name: str, analysis: Analysis, view: View) -> Insight:
    viewport = framing(analysis.drawn, view.bounds, *_PLANE)
    left, right, bottom, top = viewport.bounds
    view = replace(view, probe=view.probe or ((left + right) / 2, (bottom + top) / 2))
    # The solver's replay is kept for each analysis, and the window's thread must not share this one.
    own = replace(analysis) if name == "smo" else analysis
    return look_inside(name, own, Request.of(analysis.document, view, viewport))


def _insight(name: str, analysis: Analysis, view: View) -> Insight:
    insight = _look_inside(name, analysis, view)
    if isinstance(insight, Absent):
        raise InputError("{reason}", reason=insight.reason)
    return insight


def _as_seen(analysis: Analysis, view: View) -> tuple[Analysis, Insight | None, list[Note]]:
    """Return the model on show, which is an early one while the solver is replayed, and what lies over it."""
    overlaid = view.handles or (view.inside in ("smo", "cost") and view.step is not None)
    insight = _look_inside(view.inside, analysis, view) if view.inside and overlaid else None
    if insight and insight.stand_in:
        return insight.stand_in[0], insight, [Note(insight.stand_in[1], style.ALERT, True)]
    return analysis, insight, []


def _plane(analysis: Analysis, view: View) -> Plan:
    shown, insight, notes = _as_seen(analysis, view)
    plan, keys = plane_plan(shown, view, insight, not notes), []
    if isinstance(insight, Probe):
        keys = [Key(tr("Probe: f(x) = {value}", value=number(insight.f)), [marks.handles(_MIDDLE)])]
    elif isinstance(insight, Rival):
        keys = [Key(tr("Your line"), [Path(_RULE, style.YOURS, 2.2)])]
    return replace(plan, keys=[*plan.keys, *keys], notes=[*plan.notes, *notes])


def _lift(analysis: Analysis, view: View) -> Plan:
    shown, _, notes = _as_seen(analysis, view)
    plan = lift_plans(shown, view, not notes)(view.camera)
    return replace(plan, notes=[*plan.notes, *notes])


def _none_of(analysis: Analysis) -> Mask:
    return np.zeros(len(analysis.document), bool)


def _whole(room: Room) -> Area:
    return (0, 0, room.width, room.height - 4)


def _retitled(chart: Chart, title: str) -> list[Shape]:
    """The window's titles name colours, which another look changes. A figure has its legend for that."""
    first, *rest = chart.shapes
    assert isinstance(first, Text)
    return [replace(first, text=title), *rest]


def _patch(colour: style.Colour) -> list[Shape]:
    return [Path(rectangle(6, 4, 24, 16), fill=colour)]


def _ramp(values: Floats, power: float = 1.0) -> Key:
    """Return the key to a heat map of these values, from the least to the most. Their sizes go by that power."""
    low, high = float(values.min()), float(values.max())
    shares = np.linspace(low, high, 48)[None] / max(-low, high, 1e-300)
    pixels = style.signed_pixels(np.sign(shares) * np.abs(shares) ** power).repeat(2, axis=0)
    bar = Raster(pixels, np.array([[1.0, 4.0], [25.0, 4.0], [1.0, 16.0]]))
    name = tr("k from {low} to {high}", low=number(low, 2), high=number(high, 2))
    return Key(name, [bar, Path(rectangle(1, 4, 25, 16), style.RULE, 0.8)])


def _class_patches(analysis: Analysis, labels: list[int]) -> list[Key]:
    classifies = analysis.document.task == "classify"
    return [Key(analysis.side_name(label), _patch(style.class_colour(label))) for label in labels if classifies]


def _gram(analysis: Analysis, view: View) -> Plan:
    if not analysis.learner.has_kernel:
        raise InputError("This learner has no kernel, and so no Gram matrix.")
    laboratory = Laboratory(analysis, False)

    def draw(room: Room) -> list[Shape]:
        _, _, width, height = _whole(room)
        if width >= 1.1 * height:
            first, second = (0.0, 0.0, width / 2, height), (width / 2, 0.0, width / 2, height)
        else:
            first, second = (0.0, 0.0, width, 0.56 * height), (0.0, 0.56 * height, width, 0.44 * height)
        # The verdict under the spectrum and the sample's size go in the caption, where they can wrap.
        *matrix, heading = laboratory.matrix_chart(_none_of(analysis), first).shapes
        assert isinstance(heading, Text)
        spectrum = laboratory.spectrum_chart((*second[:3], second[3] + LINE))
        title = tr("Eigenvalues on {count} points", count=len(laboratory.spectrum.values))
        named = tr("Gram matrix of {count} points", count=len(laboratory.rows))
        return [*matrix, replace(heading, text=named, y=heading.y + 2), *_retitled(spectrum, title)[:-1]]

    values, rounding = laboratory.spectrum.values, laboratory.spectrum.rounding
    kinds = (
        (tr("λ > 0"), values > rounding, "circle", style.ACCENT),
        (tr("λ < 0"), values < -rounding, "wedge", style.ALERT),
        (tr("λ = 0 to rounding"), np.abs(values) <= rounding, "circle", style.RULE),
    )
    keys = [*_class_patches(analysis, np.unique(analysis.document.labels).tolist()), _ramp(laboratory.gram, 0.5)]
    keys += [Key(name, [Markers(_MIDDLE, shape, 3.5, colour)]) for name, which, shape, colour in kinds if which.any()]
    passes = laboratory.spectrum.passes
    notes = [
        *model_notes(analysis),
        Note(laboratory.spectrum.verdict, style.MUTED if passes else style.ALERT, not passes),
    ]
    if len(laboratory.rows) < len(analysis.document):
        notes.append(Note(tr("On a sample of the {count:,} points.", count=len(analysis.document)), essential=True))
    return Plan(draw, keys, notes, least=(260, 130))


def player_of(analysis: Analysis, step: int | None) -> Player:
    """The run is kept for each analysis, so give this a copy that no other thread has."""
    if not analysis.learner.is_svm:
        raise InputError("This figure is of the SMO solver, which only the SVMs use.")
    if analysis.shown is None:
        raise InputError("Each machine has a run of its own. Choose one, under “Show” or with --machine.")
    return Player(analysis, step)


def _objective_keys(player: Player) -> list[Key]:
    primal = [] if player.run.primal is None else [Key(tr("Primal"), [Path(_RULE, style.class_colour(1), 1.6)])]
    return [Key(tr("Dual"), [Path(_RULE, style.ACCENT, 1.6)]), *primal]


def _convergence(analysis: Analysis, view: View) -> Plan:
    player = player_of(replace(analysis), None)
    notes = [Note(tr("{count:,} steps.", count=player.length)), Note(player.run.caveat, style.INK, True)]
    return Plan(
        lambda room: progress_charts(player.run, None, _whole(room)).shapes,
        _objective_keys(player),
        model_notes(analysis) + notes,
        least=(280, 110),
    )


def _drawing(insight: Insight, analysis: Analysis) -> Callable[[Room], list[Shape]]:
    return lambda room: insight.chart(_none_of(analysis), room.width, room.height - 4).shapes


def _step(analysis: Analysis, view: View) -> Plan:
    player = player_of(replace(analysis), 1 if view.step is None else view.step)
    return Plan(_drawing(player, analysis), _objective_keys(player), model_notes(analysis), least=(340, 340))


def _probe(analysis: Analysis, view: View) -> Plan:
    probe = _insight("probe", analysis, view)
    assert isinstance(probe, Probe)
    place = listed(number(value) for value in probe.point[: analysis.document.dimensions])
    keys = _class_patches(analysis, list(analysis.sides)) + [_ramp(probe.shape)] * (analysis.document.dimensions == 2)
    notes = [*model_notes(analysis), Note(tr("The probe is at ({place}).", place=place))]
    return Plan(_drawing(probe, analysis), keys, notes, least=(260, 280))


def downhill_of(analysis: Analysis, step: int | None) -> Downhill:
    if "cost" not in analysis.learner.insights:
        raise InputError("The cost surface is that of a line. Choose the normal equation or gradient descent.")
    return Downhill(analysis, step)


def _cost(analysis: Analysis, view: View) -> Plan:
    downhill, nothing = downhill_of(analysis, view.step), _none_of(analysis)
    return Plan(lambda room: downhill.chart(nothing, *room[:2]).shapes, (), model_notes(analysis), least=(300, 300))


def _parts(analysis: Analysis, view: View) -> Plan:
    parts, nothing = _insight("parts", analysis, view), _none_of(analysis)
    return Plan(lambda room: parts.chart(nothing, *room[:2]).shapes, (), model_notes(analysis), least=(260, 160))


def _table(name: str, first: float, analysis: Analysis, view: View) -> Plan:
    if name == "line" and view.line is None:
        raise InputError("There is no line of yours yet. Place one in the Inside panel, or with --line.")
    rows = _insight(name, analysis, view).figures()  # type: ignore[attr-defined]
    least = (260, LINE * len(rows) + 6)
    return Plan(lambda room: figures(rows, 6, room.width, first), (), model_notes(analysis), least=least)


def _scored(
    chart: Callable[[Scores, Mask, Area], Chart],
    task: str | None,
    obstacle: Callable[[Scores], str | None] = lambda _: None,
    keys: Callable[[Analysis], list[Key]] = lambda _: [],
) -> Callable[[Subject, Report], Plan]:
    def plan(subject: Subject, report: Report) -> Plan:
        if task == "classify" != subject.document.task:
            raise InputError("This figure needs classes. Try the margins.")
        if task == "regress" != subject.document.task:
            raise InputError("This figure is of a regression. Try the margins.")
        analysis = subject.analysis(partial(report, 0, 0))
        analysis, _, notes = _as_seen(analysis, replace(subject.view, probe=None, line=None))
        found = Scores.of(analysis, subject.view.scored != "training")
        if reason := obstacle(found):
            raise InputError("{reason}", reason=reason)
        rows = [Note(tr("On {rows}.", rows=found.title), essential=True)] * (obstacle is scores.without_curves)
        notes = model_notes(analysis, not notes) + rows + notes
        return Plan(lambda room: chart(found, _none_of(analysis), _whole(room)).shapes, keys(analysis), notes)

    return plan


def _sides(analysis: Analysis) -> list[Key]:
    return _class_patches(analysis, list(analysis.sides))


def _chance(analysis: Analysis) -> list[Key]:
    model, coin = Path(_RULE, style.ACCENT, 1.8), Path(_RULE, style.RULE, dashed=True)
    return [Key(tr("The model"), [model]), Key(tr("Chance"), [coin])]


def _tuning(subject: Subject, report: Report) -> Plan:
    from svmstudio.study.pictures.tuning import tuning_chart

    tuning = subject.tuning(report)
    done, total, rows = len(tuning.cells), len(tuning.search), len(tuning.search.dataset)
    notes = [
        Note(tr("Best cell. {finding}", finding=tuning.finding)),
        Note(tr("{baseline}. On {rows:,} training rows.", baseline=tuning.baseline, rows=rows)),
    ]
    if done < total:
        notes.append(Note(tr("Only {done} of {total} cells were finished.", done=done, total=total), style.ALERT, True))
    keys = [Key(tr("Best cell"), [Path(rectangle(6, 4, 24, 16), style.INK, 2.0)])]
    return Plan(lambda room: tuning_chart(tuning, None, _whole(room)).shapes, keys, notes, least=(240, 190))


VIEWS = {
    "boundary": Figure(phrase("The plot"), (860, 660), _of_model(_plane)),
    "lift": Figure(phrase("The 3-D view"), (780, 700), _of_model(_lift)),
    "confusion": Figure(phrase("Confusion matrix"), (540, 520), _scored(scores.confusion_chart, "classify")),
    "margins": Figure(
        phrase("Margins or errors"), (640, 420), _scored(scores.margins_chart, None, scores.without_margins, _sides)
    ),
    "roc": Figure(
        phrase("ROC curve"), (460, 520), _scored(scores.roc_chart, "classify", scores.without_curves, _chance)
    ),
    "precision-recall": Figure(
        phrase("Precision-recall curve"),
        (460, 520),
        _scored(scores.precision_chart, "classify", scores.without_curves, _chance),
    ),
    "predictions": Figure(phrase("Predicted against actual"), (520, 540), _scored(scores.prediction_chart, "regress")),
    "tuning": Figure(phrase("Tuning map"), (620, 580), _tuning),
    "gram": Figure(phrase("Gram matrix and eigenvalues"), (880, 500), _of_model(_gram)),
    "convergence": Figure(phrase("Convergence"), (800, 400), _of_model(_convergence)),
    "step": Figure(phrase("One step of the solver"), (560, 620), _of_model(_step)),
    "probe": Figure(phrase("The probe's shares"), (520, 660), _of_model(_probe)),
    "line": Figure(phrase("Your line against the optimum"), (460, 210), _of_model(partial(_table, "line", 0.36))),
    "dual": Figure(phrase("Primal and dual"), (460, 190), _of_model(partial(_table, "dual", 0.24))),
    "cost": Figure(phrase("A line's cost"), (540, 700), _of_model(_cost)),
    "model": Figure(phrase("Model"), (520, 560), _of_model(_parts)),
    "compare": Figure(phrase("The comparison grid"), (1120, 780), course.compare),
    "gallery": Figure(phrase("The gallery"), (900, 660), course.gallery),
    "active": Figure(phrase("Active learning"), (560, 480), course.active),
}
