"""The picture of the plane."""

from typing import TYPE_CHECKING

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.kernels import KERNELS
from svmstudio.language import listed
from svmstudio.study.document import Document
from svmstudio.study.notation import number
from svmstudio.study.pictures import marks, style
from svmstudio.study.pictures.shapes import Markers, Path, Raster, Shape, Text, arrow, rectangle, segments
from svmstudio.study.view import Viewport

if TYPE_CHECKING:
    from svmstudio.study.geometry.plane import Geometry
    from svmstudio.study.live.analysis import Analysis
    from svmstudio.study.live.frames import Frame

SLACK = style.faded(style.ALERT, 0.55)
_MOST_RESIDUALS = 3000  # More would only blacken the picture.
_LABEL = np.array([70.0, 22.0])  # How far one reaches from its middle.
_HALO = style.faded(style.ALERT, 0.16)


def plane_picture(
    document: Document, frame: Frame | None, viewport: Viewport, layers: frozenset[str], selection: Indices
) -> list[Shape]:
    """Draw the document's points over the frame's model, which may lag behind in its data and its viewport."""
    centres = viewport.to_pixels(document.points)
    if not (frame and frame.analysis and frame.plane):
        return marks.draw_points(document, centres, None, layers, selection)
    analysis, shapes = frame.analysis, []
    if np.abs(viewport.to_pixels(_corners(frame.plane))).max() < 2e4:
        shapes += _model(frame.plane, analysis, viewport, layers, 1.0 if frame.final else 0.4)
    if analysis.is_quadrant:
        shapes += _undefined(analysis.drawn, viewport)
    single = frame.final and analysis.shown is not None
    if single and "slack" in layers and analysis.learner.is_svm:
        shapes += _slack(analysis, viewport)
    if single and "residuals" in layers and has_residuals(analysis.document):
        shapes.append(_residuals(analysis, viewport))
    if single and "normal" in layers and has_normal(analysis.drawn) and not analysis.is_constant:
        shapes += _normal(analysis, viewport)
    shapes += marks.draw_points(document, centres, analysis, layers, selection)
    return shapes + (frame.insight.overlay(viewport) if frame.insight else [])


def has_normal(document: Document) -> bool:
    """Whether w is a vector of the plane itself."""
    is_linear = document.settings.form.is_svm and document.settings.kernel.form is KERNELS["linear"]
    return is_linear and document.task == "classify" and document.has_plane


def has_residuals(document: Document) -> bool:
    """Whether every point pays for its distance from a curve."""
    return document.task == "regress" and document.is_editable and not document.settings.form.is_svm


def _residuals(analysis: Analysis, viewport: Viewport) -> Path:
    points = analysis.drawn.points
    ends = viewport.to_pixels(np.column_stack([points[:, 0], analysis.in_target_units(analysis.f)]))
    shown = slice(None, None, len(points) // _MOST_RESIDUALS + 1)
    lines = segments(viewport.to_pixels(points[shown]), np.clip(ends[shown], -1e5, 1e5))
    return Path(lines, SLACK, 1.4 if len(points) < 300 else 0.6)


def _corners(geometry: Geometry) -> Floats:
    width, height = np.ceil([geometry.viewport.width, geometry.viewport.height])
    return geometry.viewport.to_data(np.array([[0, 0], [width, 0], [0, height]]))


def _model(
    geometry: Geometry, analysis: Analysis, viewport: Viewport, layers: frozenset[str], opacity: float
) -> list[Shape]:
    shapes: list[Shape] = []
    if geometry.image is not None:
        shapes.append(Raster(geometry.image, viewport.to_pixels(_corners(geometry)), tints=tints(analysis, layers)))
    regions = {label: viewport.to_pixels(outline) for label, outline in geometry.regions.items()}
    if "field" in layers:
        for label, outline in regions.items():
            shapes.append(Path(outline, fill=region_colour(label), holes=True))
    if "boundary" in layers:
        shapes += [Path(outline, style.mixed(style.PAPER, style.INK, opacity), 1.6) for outline in regions.values()]
    lines = {level: viewport.to_pixels(line) for level, line in geometry.lines.items()}
    if analysis.drawn.task == "regress" and "band" in layers and 1 in lines:
        shapes.append(Path(np.vstack([lines[1], lines[-1][::-1]]), fill=region_colour(0)))
    for level in sorted(lines, key=abs, reverse=True):
        if ("margins" if level else "boundary") in layers:
            shapes.append(marks.contour(lines[level], level, opacity))
    return shapes


def tints(analysis: Analysis, layers: frozenset[str]) -> tuple[style.Colour, ...]:
    """Return the colours of the field's two sides, if it has two and they are shown."""
    is_shown = analysis.document.task == "classify" and "field" in layers
    return tuple(map(style.class_colour, analysis.sides)) if is_shown else ()


def region_colour(label: int) -> style.Colour:
    return style.mixed(style.PAPER, style.class_colour(label), 0.2)


def _undefined(document: Document, viewport: Viewport) -> list[Shape]:
    x, y = np.clip(viewport.to_pixels(np.zeros(2)), 0, (viewport.width, viewport.height))
    areas = [rectangle(0, 0, x, viewport.height), rectangle(0, y, viewport.width, viewport.height)]
    return [Path(area, fill=style.BAND) for area in areas[: document.dimensions]]


def _slack(analysis: Analysis, viewport: Viewport) -> list[Shape]:
    """Where slack is a distance in the plane, draw it; elsewhere, a halo whose area grows with it."""
    document, (rows,) = analysis.drawn, analysis.slack.nonzero()
    points, slack = document.points[rows], analysis.slack[rows]
    centres = viewport.to_pixels(points)
    if document.task == "regress" and (document.is_editable or not analysis.has_bumps):
        way = np.array([0.0, -1.0])
    elif has_normal(document) and not analysis.is_constant:
        way = analysis.expansion.normals[0] / np.sum(analysis.expansion.normals**2)
    else:
        unit = 1.0 if document.task == "classify" else abs(analysis.expansion.intercepts[0]) / 4 or 1.0
        areas = np.minimum(np.ceil(8 * slack / unit), 48) / 8
        radius = marks.point_radius(len(document))
        return [slack_halo(centres[areas == area], radius * (1 + 10 * area) ** 0.5) for area in np.unique(areas)]
    ends = points + (slack * analysis.signs[rows])[:, None] * way * document.scaling.scale
    return [Path(segments(centres, viewport.to_pixels(ends)), SLACK, 1.4 if len(rows) < 300 else 0.6)]


def slack_halo(centres: Floats, radius: float) -> Markers:
    return Markers(centres, "circle", radius, _HALO)


def _normal(analysis: Analysis, viewport: Viewport) -> list[Shape]:
    """Draw w's direction from the boundary, and beside it a rule across the band."""
    scaling, w = analysis.drawn.scaling, analysis.expansion.normals[0]
    size = np.array([viewport.width, viewport.height])
    across = w / (w @ w) * scaling.scale  # A step of 1 in f.
    step = across / viewport.pixel
    middle = viewport.to_data(size / 2)
    foot = viewport.to_pixels(middle - analysis.values_at(middle[None])[0, 0] * across)
    along = np.array([-w[1], w[0]]) * scaling.scale / viewport.pixel
    along /= np.hypot(*along)
    # Where the boundary enters and leaves the view, less a border.
    with np.errstate(divide="ignore", invalid="ignore"):
        limits = np.sort([(50 - foot) / along, (size - 50 - foot) / along], axis=0)
    enter, leave = limits[0].max(), limits[1].min()
    if not enter < leave:
        return []
    length, points = float(np.hypot(*step)), viewport.to_pixels(analysis.drawn.points[:500])

    def clearest(shares: tuple[float, ...], away: float) -> Floats:
        """Of these places along the boundary, return the first at which a label would meet the fewest points."""
        places = foot + along * (enter + np.array(shares)[:, None] * (leave - enter))
        labels = np.clip(places + step / length * away, _LABEL, size - _LABEL)
        met = (np.abs(points - labels[:, None]) < _LABEL).all(axis=2).sum(axis=1)
        return places[met.argmin()]

    base, ruler = clearest((0.85, 1.0, 0.7, 0.5), 72), clearest((0.15, 0.0, 0.3), min(length, 60) + 16)
    tip = base + step / length * 56
    ground = style.faded(style.PAPER, 0.85)
    label = f"w = ({listed(map(number, w))})"
    shapes = [*arrow(base, tip, style.INK), _beside(label, tip, step / length, size, ground)]
    if length < 1e4:
        for end in (ruler + step, ruler - step) if length > 3 else ():
            shapes += arrow(ruler, end, style.MUTED, 1.4)
        label = f"2/‖w‖ = {number(2 / float(np.hypot(*w)))}"
        shapes.append(_beside(label, ruler + step * min(1.0, 60 / length), step / length, size, ground))
    return shapes


def _beside(text: str, at: Floats, way: Floats, size: Floats, ground: style.Colour) -> Text:
    """Set a label off from a point, that way, and keep it in view."""
    anchor = 0.5 - 0.5 * way / np.abs(way).max()
    box = np.array([9.0 * len(text), 26.0])  # With room for the large type of a presentation.
    x, y = np.clip(at + 8 * way, anchor * box, size - (1 - anchor) * box)
    return Text(text, x, y, (anchor[0], anchor[1]), ground=ground)
