"""The mouse and the keys over a plane, be it the one plot or one of the grid's."""

import contextlib

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from svmstudio.engine.arrays import Floats
from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.document import MAX_COORDINATE
from svmstudio.study.pictures import style
from svmstudio.study.pictures.shapes import Markers, Shape
from svmstudio.ui import tools
from svmstudio.ui.jobs import complain

_Button = Qt.MouseButton
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class Hand:
    """Runs the current tool's gestures on a surface. Places are in the plot's own pixels."""

    def __init__(self, surface: tools.Surface, widget: QWidget) -> None:
        self._surface, self._widget, self._workspace = surface, widget, surface.workspace
        self.pointer: Floats | None = None
        self._gesture: tools.Gesture | None = None
        self._button = _Button.NoButton

    @property
    def is_busy(self) -> bool:
        return self._gesture is not None

    @property
    def tool(self) -> tools.Tool:
        return tools.TOOLS[self._workspace.tool]

    def brush(self) -> list[Shape]:
        if not self.tool.reach or self.pointer is None:
            return []
        return [Markers(self.pointer[None], "circle", self.tool.reach, stroke=style.ACCENT)]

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
        button = event.button()
        if self._gesture and button == self._button:  # Its release never came.
            self._send(None, last=True)
        if self._gesture or not self.is_inside(at):
            return
        extend = bool(event.modifiers() & (Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier))
        begin = self.tool.begin if button in (_Button.LeftButton, _Button.RightButton) else tools.pan
        if button == _Button.LeftButton and tools.handle_at(self._surface, at) is not None:
            begin = tools.grab
        self._gesture = begin(tools.Press(self._surface, at, button == _Button.RightButton, extend))
        self._button = button
        self._send(None)

    def move(self, at: Floats) -> None:
        self.pointer = at if self.is_inside(at) else None
        if self._gesture:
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

    def press_key(self, event: QKeyEvent) -> None:
        workspace, key = self._workspace, Qt.Key(event.key())
        if key == Qt.Key.Key_Escape:
            if not self._gesture:
                workspace.select(workspace.selection[:0])
            self._drop()
            workspace.cancel()
        elif key in _ARROWS and not self._gesture:
            far = event.modifiers() & Qt.KeyboardModifier.ShiftModifier or not len(workspace.selection)
            x, y = shift = self._surface.geometry_now().pixel * _ARROWS[key] * (20 if far else 2)
            if len(rows := workspace.selected_rows()) and workspace.document.is_editable:
                with contextlib.suppress(InputError):  # At the end of the plane, the points stay where they are.
                    workspace.preview(workspace.document.move(rows, workspace.document.points[rows] + shift))
            else:
                left, right, bottom, top = self._surface.geometry_now().bounds
                self._surface.show_bounds((left + x, right + x, bottom + y, top + y))
        else:
            event.ignore()

    def release_key(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS and not (event.isAutoRepeat() or self._gesture):
            self._workspace.commit(tr("Move points"))
