"""The model over a rectangle of the plane: its colours and its lines, in the data's own coordinates."""

import math
from dataclasses import dataclass, field

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.interpolation import GaussianSum
from svmstudio.study.geometry.boxes import tree_outlines
from svmstudio.study.geometry.contours import level_lines, region_outlines, simplify
from svmstudio.study.geometry.lattice import Field, Lattice, extent, sample_labels, sample_values
from svmstudio.study.learners.machines import Tree
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.pictures import style
from svmstudio.study.pictures.pixels import Pixels, shade
from svmstudio.study.view import Viewport

_CHORD = 0.08  # How far, in pixels, a drawn line may stray from the traced one.
_BEYOND = 8  # Pixels outside the lattice at which a contour may be looked for.
_DIGITS, _UNSEEN = 9, 1e-4  # Those that a series keeps of each term, and the most that it may change f by.


@dataclass(frozen=True, eq=False)
class Geometry:
    viewport: Viewport
    # The contour of each level of f; for a regression, the curve (0) and the edges of its tube (±1).
    lines: dict[int, Floats] = field(default_factory=dict)
    traced: dict[int, Floats] = field(default_factory=dict)  # The same, with a vertex every few pixels.
    regions: dict[int, Floats] = field(default_factory=dict)  # Each class's outline, when many machines vote.
    image: Pixels | None = None  # One pixel for each of the viewport's, rounded up.
    lattice: Lattice | None = None


def survey(analysis: Analysis, viewport: Viewport, layers: frozenset[str], moving: bool = False) -> Geometry:
    """While something is `moving`, islands and slivers under four pixels across are not worth their time."""
    if not analysis.has_field:
        return Geometry(viewport)
    if analysis.drawn.task == "regress":
        return _curve(analysis, viewport)
    if isinstance(analysis.model, Tree) and analysis.drawn.is_editable:
        outlines = tree_outlines(analysis, analysis.model, viewport).items()
        return Geometry(viewport, regions={k: viewport.to_data(simplify(line, 0.01)) for k, line in outlines})
    if analysis.shown is None or (analysis.learner.build == "tree" and analysis.has_bumps):  # Its f is all cliffs.
        return _regions(analysis, viewport, moving)
    return _field(analysis, viewport, layers, moving)


def _pixel_length(analysis: Analysis, viewport: Viewport) -> float:
    """Return the longer side of a pixel, in the model's units."""
    document = analysis.drawn
    return float(np.abs(viewport.pixel / document.scaling.scale)[: document.dimensions].max())


def _kernel_width(analysis: Analysis, viewport: Viewport) -> float:
    """Return the pixels over which a radial kernel's bump fades."""
    kernel = analysis.kernel
    return kernel.width / _pixel_length(analysis, viewport) if kernel and analysis.has_bumps else math.inf


def _finest_step(width: float) -> int:
    return 4 if width >= 4 else 2 if width >= 2 else 1


def _as_series(analysis: Analysis, viewport: Viewport, levels: list[int]) -> GaussianSum | None:
    """Return f less its intercept as a series, where that is quicker and differs by far less than can be seen."""
    document, kernel = analysis.document, analysis.kernel
    if not (kernel and kernel.name == "rbf" and document.is_editable and document.dimensions == 2):
        return None
    model, last = analysis.expansion, extent(viewport.width, viewport.height)
    corners = analysis.inputs(viewport.to_data(np.array([(-_BEYOND, -_BEYOND), np.add(last, _BEYOND)])))
    found = GaussianSum.of(kernel.gamma, model.vectors, model.weights.values, corners, _DIGITS)
    # Far from the points f lies flat at its intercept, where an error could make a contour of a level nearby.
    room = min(1.0, *(abs(model.intercepts[0] - level) for level in levels))
    return found if found and found.error < _UNSEEN * room else None


def _field(analysis: Analysis, viewport: Viewport, layers: frozenset[str], moving: bool) -> Geometry:
    document, smooth = analysis.drawn, analysis.kernel is None or analysis.kernel.form.smooth
    classifies = document.task == "classify"
    has_margins = classifies and analysis.learner.is_svm
    levels = [-1, 0, 1] if has_margins else [0]
    width = _kernel_width(analysis, viewport)

    quick = _as_series(analysis, viewport, levels) if moving else None

    def f(pixels: Floats) -> Floats:
        if analysis.is_constant:  # Rounding must not be drawn as if it were a boundary.
            return np.full(len(pixels), analysis.f[0])
        if quick:
            return quick.at(analysis.inputs(viewport.to_data(pixels))) + analysis.expansion.intercepts[0]
        return analysis.values_at(viewport.to_data(pixels))[:, 0]

    def hidden(step: int) -> Floats | None:
        if width == math.inf or (smooth and step < width):
            return None
        # A bump's tip can rise this far above the nearest node.
        reach = np.array([0.0, step / 2 * _pixel_length(analysis, viewport)])
        model = analysis.expansion
        tip, flank = model.kernel.profile(reach, document.dimensions)
        return np.abs(model.weights.values) * abs(tip - flank) * (1.0 if step >= width else 0.25)

    # Where f is ±1 over a whole area, rounding would scribble on it. Just short of ±1 lies that area's edge.
    bumps = viewport.to_pixels(document.points[analysis.support])
    sampled = Field(f, np.array(levels) * (1 - 1e-9), smooth, bumps, hidden)
    size = math.ceil(viewport.width), math.ceil(viewport.height)
    lattice = sample_values(sampled, *size, _finest_step(width))
    lines = dict(zip(levels, level_lines(sampled, lattice, lattice.step if moving else 1), strict=True))
    if classifies:
        unit, negative, positive = 1.0 if has_margins else 2.0, *map(style.class_colour, analysis.sides)
    else:  # An envelope's f has no natural unit, and far from the data tends to its intercept.
        unit, negative, positive = abs(analysis.expansion.intercepts[0]) / 4 or 1.0, style.PAPER, style.class_colour(0)
    colours = style.field_colours(negative, positive, "field" in layers, has_margins and "band" in layers)
    return Geometry(
        viewport,
        {level: viewport.to_data(simplify(line, _CHORD)) for level, line in lines.items()},
        {level: viewport.to_data(line) for level, line in lines.items()},
        image=shade(lattice.values, lattice.step, unit, colours, *size),
        lattice=lattice,
    )


def _regions(analysis: Analysis, viewport: Viewport, moving: bool) -> Geometry:
    margin = 4.0  # Outlines close along the lattice's edge, which must be out of sight.

    def label(pixels: Floats) -> Indices:
        return analysis.predict_at(viewport.to_data(pixels - margin))

    known = analysis.predicted if analysis.fit.finished and analysis.drawn.is_editable else np.empty(0, np.int64)
    places = viewport.to_pixels(analysis.drawn.points[: len(known)]) + margin
    finest = _finest_step(_kernel_width(analysis, viewport))
    steps = (32, finest) if moving else (8, min(2, finest))
    lattice = sample_labels(label, viewport.width + 2 * margin, viewport.height + 2 * margin, steps, places, known)
    outlines = region_outlines(lattice, label).items()
    return Geometry(viewport, regions={k: viewport.to_data(simplify(line, 0.2) - margin) for k, line in outlines})


def _curve(analysis: Analysis, viewport: Viewport) -> Geometry:
    document = analysis.drawn
    left, right, _, _ = viewport.bounds
    x = np.linspace(left, right, math.ceil(viewport.width) + 1)
    if _kernel_width(analysis, viewport) < 3 or not analysis.kernel:  # Each spike has its tip at a point.
        tips = document.points[analysis.support if analysis.kernel else slice(None, None, len(document) // 5000 + 1), 0]
        x = np.union1d(x, tips[(tips > left) & (tips < right)])
    f = analysis.values_at(np.column_stack([x, x]))
    target, lines = document.scaling.columns(1, 2), {}
    for side in (-1, 0, 1) if analysis.learner.is_svm else (0,):
        pixels = viewport.to_pixels(np.column_stack([x, target.undo(f + side * analysis.tube)]))
        lines[side] = viewport.to_data(simplify(np.clip(pixels, -1e5, 1e5), _CHORD))
    return Geometry(viewport, lines)
