"""What the mouse does on the plane. A gesture is a generator: it is sent each position, and then None."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.language import phrase, tr
from svmstudio.study.document import Document
from svmstudio.study.pictures import style
from svmstudio.study.pictures.marks import point_radius
from svmstudio.study.pictures.shapes import Path, Shape, rectangle
from svmstudio.study.view import Bounds, Viewport
from svmstudio.ui.workspace import Workspace

BRUSH = 14.0  # The radius, in pixels, of the eraser and of the relabelling brush.
SPRAY = 36.0
_TREMOR = 4.0  # A press that moves less than this is a click.
_SPRAY_SPACING = 7.0

Gesture = Generator[None, Floats | None]


class Surface(Protocol):
    workspace: Workspace

    @property
    def marker_scale(self) -> float: ...
    def geometry_now(self) -> Viewport: ...
    def show_bounds(self, bounds: Bounds) -> None: ...
    def redraw_soon(self) -> None: ...
    def set_overlay(self, shapes: list[Shape]) -> None: ...


@dataclass(frozen=True)
class Press:
    surface: Surface
    at: Floats  # In pixels.
    other: bool = False  # The right button: the other class.
    extend: bool = False  # Shift or Ctrl.

    @property
    def label(self) -> int:
        workspace = self.surface.workspace
        if workspace.document.task != "classify":
            return 0
        return (workspace.label + self.other) % len(workspace.document.classes)


def _distances(surface: Surface, start: Floats, end: Floats) -> Floats:
    """Return each point's distance, in pixels, from a stroke."""
    pixels = surface.geometry_now().to_pixels(surface.workspace.drawn.points)
    (x, y), (dx, dy) = (pixels[:, axis] - start[axis] for axis in (0, 1)), end - start
    along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1) if dx or dy else 0.0
    return np.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2)


def point_at(surface: Surface, at: Floats) -> int | None:
    distances = _distances(surface, at, at)
    row = int(distances.argmin()) if len(distances) else None
    return (
        row
        if row is not None and distances[row] <= point_radius(len(distances)) * max(1.0, surface.marker_scale) + 4
        else None
    )


def _leave(press: Press) -> Generator[None, Floats | None, Floats | None]:
    """Wait until the press becomes a drag, and return where; or None, if it ends as a click."""
    while (at := (yield)) is not None and np.hypot(*(at - press.at)) < _TREMOR:
        pass
    return at


def pan(press: Press, at: Floats | None = None) -> Gesture:
    start = press.surface.geometry_now()
    at = press.at if at is None else at
    while at is not None:
        x, y = (press.at - at) * start.pixel
        left, right, bottom, top = start.bounds
        press.surface.show_bounds((left + x, right + x, bottom + y, top + y))
        at = yield


def _move(press: Press, row: int) -> Gesture:
    workspace = press.surface.workspace
    document, picked = workspace.document, workspace.document.ids[row : row + 1]
    if press.extend:
        workspace.select(np.setxor1d(workspace.selection, picked))
        return
    if not document.is_editable:
        workspace.select(picked)
        return
    grouped = picked[0] in workspace.selection
    if not grouped:
        workspace.select(picked)
    rows, grip = workspace.selected_rows(), press.surface.geometry_now().to_data(press.at)
    while (at := (yield)) is not None and np.array_equal(at, press.at):
        pass
    if at is None:
        workspace.select(picked)
    elif not grouped:
        workspace.select(picked[:0])
    while at is not None:
        workspace.preview(document.move(rows, document.points[rows] + press.surface.geometry_now().to_data(at) - grip))
        at = yield
    workspace.commit(tr("Move points") if len(rows) > 1 else tr("Move point"))


def handle_at(surface: Surface, at: Floats) -> int | None:
    pixels = surface.geometry_now().to_pixels(np.reshape(surface.workspace.view.handles, (-1, 2)))
    reach = BRUSH * max(1.0, surface.marker_scale)
    return next((k for k, pixel in enumerate(pixels) if np.hypot(*(pixel - at)) <= reach), None)


def grab(press: Press) -> Gesture:
    """Drag the probe, or an end of the user's line."""
    workspace, held = press.surface.workspace, handle_at(press.surface, press.at)
    handles = list(workspace.view.handles)
    while (at := (yield)) is not None and held is not None:
        x, y = press.surface.geometry_now().to_data(at).tolist()
        handles[held] = (x, y)
        workspace.look(**({"line": tuple(handles)} if len(handles) == 2 else {"probe": handles[0]}))


def _lasso(press: Press, at: Floats | None) -> Gesture:
    surface, workspace = press.surface, press.surface.workspace
    kept = workspace.selection if press.extend else workspace.selection[:0]
    pixels, ids = surface.geometry_now().to_pixels(workspace.drawn.points), workspace.drawn.ids
    workspace.select(kept)
    while at is not None:
        low, high = np.minimum(press.at, at), np.maximum(press.at, at)
        workspace.select(np.union1d(kept, ids[((pixels >= low) & (pixels <= high)).all(axis=1)]))
        surface.set_overlay([Path(rectangle(*low, *high), style.ACCENT, fill=style.faded(style.ACCENT, 0.08))])
        at = yield


def _select(press: Press) -> Gesture:
    row = point_at(press.surface, press.at)
    if row is not None and press.surface.workspace.document.is_editable:
        yield from _move(press, row)
    elif (at := (yield from _leave(press))) is not None or row is None:
        yield from _lasso(press, at)
    else:
        yield from _move(press, row)


def _draw(press: Press) -> Gesture:
    workspace = press.surface.workspace
    if not press.other and (press.extend or point_at(press.surface, press.at) is not None):
        yield from _select(press)
    elif (at := (yield from _leave(press))) is not None:
        yield from pan(press, at)
    else:
        workspace.select(workspace.selection[:0])
        point = press.surface.geometry_now().to_data(press.at)
        workspace.edit(workspace.document.add(point[None], press.label), tr("Add point"))


def _spray(press: Press) -> Gesture:
    workspace, rng = press.surface.workspace, np.random.default_rng()
    last, centres = press.at, np.tile(press.at, (5, 1))
    while True:
        if len(centres):
            angles, reach = rng.uniform(0, 2 * np.pi, len(centres)), SPRAY * rng.random(len(centres)) ** 0.7
            pixels = centres + reach[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
            workspace.preview(workspace.document.add(press.surface.geometry_now().to_data(pixels), press.label))
            last = centres[-1]
        if (at := (yield)) is None:
            break
        centres = np.linspace(last, at, int(np.hypot(*(at - last)) / _SPRAY_SPACING) + 1)[1:]
    workspace.commit(tr("Spray points"))


def _brush(press: Press, text: str, apply: Callable[[Indices], None]) -> Gesture:
    last = press.at
    at: Floats | None = last
    while at is not None:
        apply(np.flatnonzero(_distances(press.surface, last, at) <= BRUSH))
        last, at = at, (yield)
    press.surface.workspace.commit(text)


def _erase(press: Press) -> Gesture:
    workspace = press.surface.workspace
    return _brush(press, tr("Erase points"), lambda rows: workspace.preview(workspace.document.remove(rows)))


def _relabel(press: Press) -> Gesture:
    workspace = press.surface.workspace
    return _brush(
        press, tr("Relabel points"), lambda rows: workspace.preview(workspace.document.relabel(rows, press.label))
    )


@dataclass(frozen=True)
class Tool:
    title: str
    key: str
    hint: str
    begin: Callable[[Press], Gesture]
    reach: float = 0.0  # The radius of the ring that it shows under the pointer.
    needs_classes: bool = False
    edits: bool = True
    hint_with_classes: str = ""

    def explain(self, classifies: bool) -> str:
        return tr(self.hint_with_classes if classifies and self.hint_with_classes else self.hint)

    def suits(self, document: Document) -> bool:
        return not self.edits or (document.is_editable and (document.task == "classify" or not self.needs_classes))


TOOLS: dict[str, Tool] = {
    "draw": Tool(
        phrase("Draw"),
        "D",
        phrase("Click to add a point, or drag one."),
        _draw,
        hint_with_classes=phrase("Click to add a point (right button: the other class), or drag one."),
    ),
    "select": Tool(
        phrase("Select"),
        "S",
        phrase("Drag a box round points, then drag one of them to move all."),
        _select,
        edits=False,
    ),
    "spray": Tool(
        phrase("Spray"),
        "P",
        phrase("Drag to spray points."),
        _spray,
        SPRAY,
        hint_with_classes=phrase("Drag to spray points (right button: the other class)."),
    ),
    "relabel": Tool(
        phrase("Relabel"),
        "R",
        phrase("Brush over points to give them the chosen class."),
        _relabel,
        BRUSH,
        True,
        hint_with_classes=phrase("Brush over points to give them the chosen class (right button: the other class)."),
    ),
    "erase": Tool(phrase("Erase"), "E", phrase("Brush over points to erase them."), _erase, BRUSH),
    "pan": Tool(phrase("Pan"), "H", phrase("Drag to pan. The wheel zooms, with any tool."), pan, edits=False),
}
