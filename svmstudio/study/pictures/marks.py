"""How points are marked, in the plane, in the lift and in the legend alike."""

from typing import TYPE_CHECKING

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask
from svmstudio.study.document import Document
from svmstudio.study.pictures import style
from svmstudio.study.pictures.shapes import Markers, Path, Shape

if TYPE_CHECKING:
    from svmstudio.study.live.analysis import Analysis

_FINE = 3.0  # A larger marker has a shape to see, so a mistake's cross goes under it. A smaller one would bury that.


def point_radius(count: int) -> float:
    """Many points are drawn smaller, in steps, so that adding one rarely changes the rest."""
    return round(2 * min(7.5, max(1.5, 12.5 * max(count, 1) ** -0.2))) / 2


def class_marks(centres: Floats, label: int, radius: float, opacity: float = 1.0) -> Markers:
    fill = style.faded(style.class_colour(label), opacity if radius > 2.5 else 0.75 * opacity)
    stroke = style.faded(style.PAPER, opacity) if radius > 2.5 else None
    return Markers(centres, style.class_shape(label), radius, fill, stroke, min(1.0, radius / 5))


def unlabelled_marks(centres: Floats, radius: float) -> Markers:
    return Markers(centres, "circle", 0.7 * radius, style.faded(style.MUTED, 0.55))


def query_marks(centres: Floats, radius: float) -> Markers:
    return Markers(centres, "circle", radius, style.faded(style.YOURS, 0.15), style.YOURS, radius / 4.5)


def layer_marks(layer: str, centres: Floats, radius: float) -> Markers:
    # A crowd of marks is paler, or it would hide the classes under it.
    opacity = 1.0 if len(centres) < 400 else 0.6 if len(centres) < 2000 else 0.3
    if layer == "free":
        stroke = style.faded(style.INK, opacity)
        return Markers(centres, "circle", 1.45 * radius + 2, stroke=stroke, width=min(2.0, 0.7 + radius / 4))
    if layer == "needed":  # Every point has one, so it is light.
        stroke = style.faded(style.INK, opacity * 0.5)
        return Markers(centres, "circle", 1.45 * radius + 1.5, stroke=stroke, width=min(1.0, 0.3 + radius / 8))
    if layer == "bounded":
        stroke = style.faded(style.INK, opacity * (0.6 if radius > 3 else 0.4))
        return Markers(centres, "square", 1.45 * radius + 1.5, stroke=stroke, width=min(1.0, 0.3 + radius / 8))
    if layer == "mistakes":
        return Markers(
            centres,
            "cross",
            (1.5 if radius > _FINE else 1.2) * radius + 1,
            style.faded(style.ALERT, opacity),
        )
    return Markers(centres, "circle", 1.6 * radius + 4, style.faded(style.SELECTED, 0.75))


def handles(centres: Floats) -> Markers:
    return Markers(centres, "diamond", 7, style.PAPER, style.YOURS, 2.5)


def contour(points: Floats, level: int, opacity: float = 1.0, weight: float = 1.0) -> Path:
    """Return the boundary for level 0, and a margin for any other."""
    if level:
        return Path(points, style.faded(style.INK, 0.7 * opacity), 1.2 * weight, dashed=True)
    return Path(points, style.faded(style.INK, opacity), 2.2 * weight)


def take(centres: Floats, mask: Mask) -> Floats:
    return centres.take(mask.nonzero()[0], axis=0)  # Several times faster than indexing by the mask.


def draw_points(
    document: Document,
    centres: Floats,
    analysis: Analysis | None,
    layers: frozenset[str],
    selection: Indices,
    among: Mask | None = None,
) -> list[Shape]:
    """Mark the document's points at those pixels. The analysis may be of an earlier document: ids link the two."""
    radius = point_radius(len(document))
    among = np.ones(len(document), bool) if among is None else among
    rows = document.rows_of(selection)
    rows = rows[rows >= 0]
    shapes: list[Shape] = [layer_marks("selected", centres[rows[among[rows]]], radius)]

    def carried(mask: Mask, default: bool = False) -> Mask:
        assert analysis is not None
        if analysis.document.ids is document.ids:
            return mask
        return np.append(mask, default)[analysis.document.rows_of(document.ids)]

    labels = document.labels if document.task == "classify" else np.zeros(len(document), np.int64)
    # A heavy point is drawn larger, and one that takes no part in the machine in view, paler.
    active = carried(analysis.members, True) if analysis else document.row_weights() > 0
    looks = 16 * labels + active
    if np.any(document.weights != 1):
        looks += 2 * (np.clip(np.rint(np.log2(np.maximum(document.weights, 1e-9))), -3, 3).astype(np.int64) + 3)
    else:
        looks += 6
    known, under = among, len(shapes)
    if document.labelled is not None:
        known = among & ~document.unlabelled
        shapes.append(unlabelled_marks(take(centres, among & document.unlabelled), radius))
    for look in np.flatnonzero(np.bincount(looks)).tolist():
        size = radius * 1.18 ** (look % 16 // 2 - 3)
        shapes.append(class_marks(take(centres, (looks == look) & known), look // 16, size, 1.0 if look % 2 else 0.35))
    if analysis:
        masks = {"bounded": analysis.bounded, "free": analysis.free}
        if analysis.fit.finished:
            masks["mistakes"] = analysis.wrong
        for layer, mask in masks.items():
            if layer in layers:
                mark = "needed" if layer == "free" and not analysis.learner.is_svm else layer
                place = under if layer == "mistakes" and radius > _FINE else len(shapes)
                shapes.insert(place, layer_marks(mark, take(centres, carried(mask) & among), radius))
    if analysis and analysis.query is not None:
        asked = carried(np.arange(len(analysis.document)) == analysis.query) & among
        shapes.append(query_marks(take(centres, asked), 1.6 * radius + 6))
    return shapes
