"""The mouse and the keys over a plane, be it the one plot or one of the grid's."""

import contextlib

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.document import MAX_COORDINATE
from svmstudio.study.pictures import style
from svmstudio.study.pictures.shapes import Markers, Shape
from svmstudio.ui.jobs import complain
from svmstudio.ui.keyboard import ARROWS, ENTER, cursor_marks, stride
from svmstudio.ui.plots import tools

_Button = Qt.MouseButton
_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


class Hand:
    """Runs the current tool's gestures on a surface. Places are in the plot's own pixels."""

    def __init__(self, surface: tools.Surface, widget: QWidget) -> None:
        self._surface, self._widget, self._workspace = surface, widget, surface.workspace
        self.pointer: Floats | None = None
        self.cursor: Floats | None = None  # The keyboard's pointer.
        self._gesture: tools.Gesture | None = None
        self._button = _Button.NoButton

    @property
    def is_busy(self) -> bool:
        return self._gesture is not None

    @property
    def tool(self) -> tools.Tool:
        return tools.TOOLS[self._workspace.tool]

    def brush(self) -> list[Shape]:
        """Return the keyboard's cursor, and the tool's ring, which is as large as its reach in every look."""
        at, scale = self.pointer if self.cursor is None else self.cursor, self._surface.marker_scale
        shapes = [] if self.cursor is None else cursor_marks(self.cursor, self._workspace.appearance.type_scale)
        if self.tool.reach and at is not None:
            shapes.append(Markers(at[None], "circle", self.tool.reach / scale, stroke=style.ACCENT, width=1 / scale))
        return shapes

    def notice_edit(self) -> None:
        if self._gesture and not self._gesture.gi_running:  # type: ignore[attr-defined]
            self._drop()  # An undo, or the like, has taken its document away.

    def zoom(self, factor: float, about: Floats | None = None) -> None:
        viewport = self._surface.geometry_now()
        x, y = viewport.to_data(np.array([viewport.width, viewport.height]) / 2 if about is None else about)
        centre = np.array([x, x, y, y])
        left, right, bottom, top = bounds = centre + (viewport.bounds - centre) / factor
        # Closer than this, neighbouring pixels would be the same number.
        resolved = right - left > 1e-11 * abs(x) + 1e-60 and top - bottom > 1e-11 * abs(y) + 1e-60
        if resolved if factor > 1 else np.abs(bounds).max() < MAX_COORDINATE:
            self._surface.show_bounds((left, right, bottom, top))

    def is_inside(self, at: Floats) -> bool:
        viewport = self._surface.geometry_now()
        return bool(0 <= at[0] <= viewport.width and 0 <= at[1] <= viewport.height)

    def _send(self, at: Floats | None, last: bool = False) -> None:
        assert self._gesture is not None
        try:
            self._gesture.send(at)
        except StopIteration:
            last = True
        except InputError as error:
            self._workspace.commit(tr("Edit points"))
            complain(self._widget, tr("Edit points"), str(error))
            last = True
        if last:
            self._drop()

    def _drop(self) -> None:
        self._gesture = None
        self._surface.set_overlay([])
        self._workspace.set_viewport(self._surface.geometry_now())

    def press(self, event: QMouseEvent, at: Floats) -> None:
        if self.cursor is not None:
            self.toggle_cursor()
        self._begin(event.button(), bool(event.modifiers() & (_SHIFT | _CONTROL)), at)

    def _begin(self, button: Qt.MouseButton, extend: bool, at: Floats) -> None:
        if self._gesture and button == self._button:  # Its release never came.
            self._send(None, last=True)
        if self._gesture or not self.is_inside(at):
            return
        begin = self.tool.begin if button in (_Button.LeftButton, _Button.RightButton) else tools.pan
        if button == _Button.LeftButton and tools.handle_at(self._surface, at) is not None:
            begin = tools.grab
        self._gesture = begin(tools.Press(self._surface, at, button == _Button.RightButton, extend))
        self._button = button
        self._send(None)

    def move(self, at: Floats) -> None:
        self.pointer = at if self.is_inside(at) else None
        if self._gesture:
            if self.cursor is None:
                self._send(at)
            return
        tool, surface = self._workspace.tool, self._surface
        on_point = tool in ("draw", "select") and tools.point_at(surface, at) is not None
        grabs = tool == "pan" or on_point or tools.handle_at(surface, at) is not None
        self._widget.setCursor(Qt.CursorShape.OpenHandCursor if grabs else Qt.CursorShape.CrossCursor)

    def release(self, event: QMouseEvent, at: Floats) -> None:
        if self._gesture and event.button() == self._button:
            self._send(at)
            if self._gesture:
                self._send(None, last=True)

    # The keyboard.

    def toggle_cursor(self) -> None:
        """The cursor appears on the one selected point, or else in the middle."""
        if self._gesture:
            self._send(None, last=True)
        viewport, rows = self._surface.geometry_now(), self._selected()
        middle = np.array([viewport.width, viewport.height]) / 2
        at = viewport.to_pixels(self._workspace.drawn.points[rows[0]]) if len(rows) == 1 else middle
        self.cursor = None if self.cursor is not None else at if self.is_inside(at) else middle
        self._widget.setFocus()
        self._surface.set_overlay([])

    def hold(self) -> None:
        """Press at the cursor, which then drags; or let go."""
        if self.cursor is None:
            self.toggle_cursor()
        assert self.cursor is not None
        if self._gesture:
            self._send(None, last=True)
        else:
            self._begin(_Button.LeftButton, False, self.cursor)

    def _click(self, modifiers: Qt.KeyboardModifier) -> None:
        if self.cursor is None:
            self.toggle_cursor()
            return
        if not self._gesture:
            button = _Button.RightButton if modifiers & _SHIFT else _Button.LeftButton
            self._begin(button, bool(modifiers & Qt.KeyboardModifier.AltModifier), self.cursor)
        if self._gesture:
            self._send(None, last=True)

    def _walk(self, to: Floats) -> None:
        """Move the cursor. At an edge, the plane moves under it."""
        viewport = self._surface.geometry_now()
        self.cursor = np.clip(to, 0, (viewport.width, viewport.height))
        if self._gesture:
            self._send(self.cursor)
        elif np.any(beyond := to - self.cursor):
            self._pan(beyond * viewport.pixel)
        self._surface.redraw_soon()

    def _pan(self, shift: Floats) -> None:
        (left, right, bottom, top), (x, y) = self._surface.geometry_now().bounds, shift
        self._surface.show_bounds((left + x, right + x, bottom + y, top + y))

    def _selected(self) -> Indices:
        rows = self._workspace.drawn.rows_of(self._workspace.selection)
        return rows[rows >= 0]

    def step_through(self, way: int) -> None:
        """Select the next point to the right, or to the left, and bring it into view."""
        drawn, viewport = self._workspace.drawn, self._surface.geometry_now()
        if self._gesture or not len(drawn):
            return
        order = np.lexsort(drawn.points.T[::-1])[::way]
        passed = np.flatnonzero(np.isin(order, self._selected()))
        row = order[(passed[-1] + 1) % len(order) if len(passed) else 0]
        self.cursor = None  # So that the arrows move the point.
        self._widget.setFocus()
        self._workspace.select(drawn.ids[row : row + 1])
        if not self.is_inside(at := viewport.to_pixels(drawn.points[row])):
            self._pan((at - np.array([viewport.width, viewport.height]) / 2) * viewport.pixel)

    def press_key(self, event: QKeyEvent) -> None:
        workspace, key = self._workspace, Qt.Key(event.key())
        if key == Qt.Key.Key_Escape:
            # With nothing to give up here, the key is the window's.
            event.setAccepted(
                self.is_busy or workspace.in_gesture or self.cursor is not None or bool(len(workspace.selection))
            )
            if not self._gesture:
                workspace.select(workspace.selection[:0])
                self.cursor = None
            self._drop()
            workspace.cancel()
        elif key in ENTER:
            self._click(event.modifiers())
        elif key in ARROWS and self.cursor is not None:
            self._walk(self.cursor + np.multiply(ARROWS[key], stride(event)))
        elif key in ARROWS and not self._gesture:
            far = event.modifiers() & Qt.KeyboardModifier.ShiftModifier or not len(workspace.selection)
            shift = self._surface.geometry_now().pixel * ARROWS[key] * (20 if far else 2)
            if len(rows := workspace.selected_rows()) and workspace.document.is_editable:
                with contextlib.suppress(InputError):  # At the end of the plane, the points stay where they are.
                    workspace.preview(workspace.document.move(rows, workspace.document.points[rows] + shift))
            else:
                self._pan(shift)
        else:
            event.ignore()

    def release_key(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS and not (event.isAutoRepeat() or self._gesture):
            self._workspace.commit(tr("Move points"))
