"""What each layer is called and looks like, for the task and the machine in view."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from svmstudio.language import tr
from svmstudio.study.document import Document
from svmstudio.study.pictures import marks, style
from svmstudio.study.pictures.plane import SLACK, has_normal, has_residuals, region_colour, slack_halo
from svmstudio.study.pictures.shapes import Path, Shape, arrow, rectangle

SWATCH = (26, 20)
_MIDDLE = np.array([[13.0, 10.0]])
_LINE = np.array([[1.0, 10.0], [25.0, 10.0]])


class Entry(NamedTuple):
    name: str
    meaning: str
    swatch: Sequence[Shape]


def class_swatch(label: int) -> list[Shape]:
    return [marks.class_marks(_MIDDLE, label, 5.5)]


def held_out_swatch() -> list[Shape]:
    return [marks.class_marks(_MIDDLE, 0, 5.5, 0.35)]


def other_points(document: Document) -> dict[str, Entry]:
    """Return the kinds of point that the document has, besides its classes."""
    found = {}
    if document.held_out.any():
        found["test"] = Entry(tr("Test (pale)"), tr("Rows that take no part in training."), held_out_swatch())
    if document.labelled is not None:
        grey, ring = marks.unlabelled_marks(_MIDDLE, 5.5), marks.query_marks(_MIDDLE, 8)
        found["unlabelled"] = Entry(tr("Unlabelled"), tr("Points whose class the model is not told."), [grey])
        found["query"] = Entry(tr("Next to label"), tr("The unlabelled point nearest the boundary."), [grey, ring])
    return found


def legend(document: Document, sides: tuple[int, int] | None) -> dict[str, Entry]:
    """Return the layers that apply. `sides` are the classes of the machine in view, or None when many vote."""
    learner = document.settings.form
    entries = _svm_legend(document, None if learner.build == "tree" else sides)
    if learner.is_svm:
        return entries
    others: dict[str, Entry] = {
        layer: entries[layer] for layer in ("field", "boundary", "mistakes") if layer in entries
    }
    if learner.keeps_points:
        meaning = tr("The points that the model is a sum over: here, all of them.")
        others["free"] = Entry(tr("Points needed"), meaning, [marks.layer_marks("needed", _MIDDLE, 4)])
    if has_residuals(document):
        meaning = tr("From each point to its prediction. Training makes the sum of their squares small.")
        others["residuals"] = Entry(tr("Residuals"), meaning, entries["slack"].swatch)
    return others


def _svm_legend(document: Document, sides: tuple[int, int] | None) -> dict[str, Entry]:
    boundary, margin = [marks.contour(_LINE, 0)], [marks.contour(_LINE, 1)]
    free, bounded, cross = ([marks.layer_marks(layer, _MIDDLE, 3.5)] for layer in ("free", "bounded", "mistakes"))
    segment, halo = [Path(np.array([[13.0, 2.0], [13.0, 18.0]]), SLACK, 1.6)], [slack_halo(_MIDDLE, 8)] * 2

    def areas(*colours: style.Colour) -> list[Shape]:
        step = 24 / len(colours)
        parts = [Path(rectangle(1 + k * step, 3, 1 + (k + 1) * step, 17), fill=c) for k, c in enumerate(colours)]
        return [*parts, Path(rectangle(1, 3, 25, 17), style.RULE, 0.8)]

    def vectors(on_edge: str, beyond: str) -> dict[str, Entry]:
        return {
            "free": Entry(tr("Free SVs"), on_edge, free),
            "bounded": Entry(tr("Bounded SVs"), beyond, bounded),
        }

    if document.task == "regress":
        return {
            "boundary": Entry(tr("Curve"), tr("The prediction f(x)."), boundary),
            "margins": Entry(tr("Edges f ± ε"), tr("Where errors start to cost."), margin),
            "band": Entry(
                tr("Tube"), tr("Points inside it cost nothing, and do not move the curve."), areas(region_colour(0))
            ),
            **vectors(
                tr("Support vectors exactly on the tube's edge: α is between 0 and its bound."),
                tr("Support vectors outside the tube: α is at its bound."),
            ),
            "slack": Entry(tr("Slack"), tr("How far each point is outside the tube."), segment),
        }
    if document.task == "detect":
        return {
            "field": Entry(
                tr("Field"), tr("The deeper the colour, the more usual the place."), areas(region_colour(0))
            ),
            "boundary": Entry(tr("Envelope"), tr("Where f(x) = 0."), boundary),
            **vectors(
                tr("Support vectors exactly on the envelope: α is between 0 and its bound."),
                tr("Support vectors outside the envelope: α is at its bound."),
            ),
            "mistakes": Entry(tr("Outliers"), tr("Points outside the envelope."), cross),
            "slack": Entry(tr("Slack"), tr("A halo's area grows with how far f(x) falls below 0."), halo),
        }
    mistakes = {"mistakes": Entry(tr("Mistakes"), tr("Points that the model puts in another class."), cross)}
    if sides is None:
        return {
            "field": Entry(
                tr("Regions"), tr("The class that a new point would get."), areas(*map(region_colour, range(3)))
            ),
            "boundary": Entry(tr("Boundaries"), tr("Where the predicted class changes."), boundary),
            **vectors(
                tr("Support vectors exactly on a machine's margin: α is between 0 and its bound."),
                tr("Support vectors within or beyond some machine's margin: α is at its bound."),
            ),
            **mistakes,
        }
    pale = [style.mixed(style.PAPER, style.class_colour(side), 0.06) for side in sides]
    entries = {
        "field": Entry(
            tr("Field"),
            tr("f(x): its sign gives the colour, and its size the depth."),
            areas(*map(region_colour, sides)),
        ),
        "boundary": Entry(tr("Boundary"), tr("Where f(x) = 0."), boundary),
        "margins": Entry(tr("Margins"), tr("Where f(x) = −1 and f(x) = +1."), margin),
        "band": Entry(tr("Band"), tr("The street between the margins, which the SVM makes wide."), areas(*pale)),
        **vectors(
            tr("Support vectors exactly on their margin: α is between 0 and its bound."),
            tr("Support vectors within or beyond their margin: α is at its bound."),
        ),
        **mistakes,
        "slack": Entry(
            tr("Slack"), tr("ξ = 1 − y f(x), by which a point misses its margin. A halo's area grows with it."), halo
        ),
    }
    if has_normal(document):
        entries["slack"] = Entry(tr("Slack"), tr("The way from each point to its own margin: ξ / ‖w‖."), segment)
        meaning = tr("The direction of w, square to the boundary, and the band's width 2 / ‖w‖.")
        entries["normal"] = Entry(tr("w, width"), meaning, arrow(_LINE[0], _LINE[1], style.INK, 1.8))
    return entries
