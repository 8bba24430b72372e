"""The plane: a pyqtgraph plot in the data's own coordinates, which hands the mouse to the current tool."""

import contextlib
import html
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QShowEvent, QWheelEvent

from svmstudio.engine.arrays import Floats
from svmstudio.errors import InputError
from svmstudio.study.document import MAX_COORDINATE, Document
from svmstudio.study.notation import axis_ticks
from svmstudio.study.pictures import style
from svmstudio.study.pictures.plane import plane_picture
from svmstudio.study.pictures.shapes import Markers, Shape
from svmstudio.study.view import Bounds, Viewport, aspect, data_bounds
from svmstudio.ui import tools
from svmstudio.ui.jobs import complain
from svmstudio.ui.painting import text_width
from svmstudio.ui.picture_item import PictureItem
from svmstudio.ui.workspace import Workspace

_Button = Qt.MouseButton
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class Canvas(pg.PlotWidget):
    pointed = Signal(object)  # The place under the pointer, or None.
    tool_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(background=QColor(*style.PAPER), enableMenu=False)
        self.workspace, self.tool = workspace, "draw"
        self._box = self.getPlotItem().getViewBox()
        self._gesture: tools.Gesture | None = None
        self._button = _Button.NoButton
        self._overlay: list[Shape] = []
        self._pointer: Floats | None = None
        self._framed: Document | None = None
        self._stored: Bounds | None = None
        workspace.frame_changed.connect(self._projected)  # Before the picture is drawn.
        self._item = PictureItem(self, workspace, lambda: (self._box.width(), self._box.height()), self._picture)
        self._item.setParentItem(self._box)
        self.getPlotItem().hideButtons()
        self.getPlotItem().layout.setContentsMargins(4, 2, 14, 2)
        self.setMinimumSize(220, 220)
        self.setAccessibleName("The plane")
        self._box.disableAutoRange()
        self._box.setBorder(QColor(*style.RULE))
        for side in ("left", "bottom"):
            axis = self.getPlotItem().getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(QColor(*style.RULE))
            axis.setTextPen(QColor(*style.MUTED))
            axis.setStyle(tickLength=4, tickAlpha=255, tickTextOffset=3)
        self._box.sigRangeChanged.connect(self._moved)
        self._box.sigResized.connect(self._moved)
        workspace.document_changed.connect(self._edited)
        workspace.loaded.connect(self._restore)
        workspace.view_changed.connect(self._item.redraw_soon)
        workspace.selection_changed.connect(self._item.redraw_soon)
        self._restore()

    # What is in view.

    def geometry_now(self) -> Viewport:
        (left, right), (bottom, top) = self._box.viewRange()
        bounds = (float(left), float(right), float(bottom), float(top))
        return Viewport(bounds, max(8.0, self._box.width()), max(8.0, self._box.height()))

    def show_bounds(self, bounds: Bounds) -> None:
        self._box.setRange(xRange=bounds[:2], yRange=bounds[2:], padding=0)

    def fit(self, bounds: Bounds | None = None) -> None:
        document = self._framed = self.workspace.drawn
        ratio = aspect(document)
        self._box.setAspectLocked(ratio is not None, 1 / (ratio or 1))
        self.show_bounds(bounds or data_bounds(document))
        self._name_axes()

    def zoom(self, factor: float, about: Floats | None = None) -> None:
        viewport = self.geometry_now()
        x, y = viewport.to_data(np.array([viewport.width, viewport.height]) / 2 if about is None else about)
        centre = np.array([x, x, y, y])
        left, right, bottom, top = bounds = centre + (viewport.bounds - centre) / factor
        # Closer than this, neighbouring pixels would be the same number.
        resolved = right - left > 1e-11 * abs(x) + 1e-60 and top - bottom > 1e-11 * abs(y) + 1e-60
        if resolved if factor > 1 else np.abs(bounds).max() < MAX_COORDINATE:
            self.show_bounds((left, right, bottom, top))

    def _restore(self) -> None:
        self.fit(self.workspace.view.bounds)
        self._stored = None if self.workspace.document.is_editable else self.workspace.view.bounds

    def _projected(self) -> None:
        """Follow a table's rows when they are laid on other axes, or when f(x) has taken another range."""
        old, new = self._framed, self.workspace.drawn
        if new.is_editable or old is None or old.points is new.points or self.workspace.in_gesture:
            return
        before, after = np.reshape(data_bounds(old), (2, 2)), np.reshape(data_bounds(new), (2, 2))
        drifted = np.any(np.abs(after - before) > 0.04 * np.ptp(before, axis=1, keepdims=True))
        if drifted or old.columns != new.columns or old.source is not new.source:
            stored, self._stored = self._stored, None
            self.fit(stored)

    def _edited(self) -> None:
        old, new = self._framed, self.workspace.drawn
        if self._gesture and not self._gesture.gi_running:  # type: ignore[attr-defined]
            self._drop_gesture()  # An undo, or the like, has taken its document away.
        assert old is not None
        remade = new.recipe not in (None, old.recipe) and not self.workspace.in_gesture
        other = new.source is not old.source or new.scaling != old.scaling or new.features != old.features
        if new.is_editable and (other or remade):
            self.fit()
        self._name_axes()
        self._item.redraw_soon()

    def _name_axes(self) -> None:
        for side, name in zip(("bottom", "left"), self.workspace.drawn.columns, strict=True):
            axis, text = self.getPlotItem().getAxis(side), html.escape(name[:60])
            if axis.labelText != text:
                axis.setLabel(text, color=QColor(*style.INK).name())
                axis.resizeEvent()  # Centres the new name.

    def _moved(self, *_: Any) -> None:
        viewport = self.geometry_now()
        up = [] if self.workspace.document.is_pinned else axis_ticks(*viewport.bounds[2:], viewport.height, False)
        self.getPlotItem().getAxis("bottom").setTicks([axis_ticks(*viewport.bounds[:2], viewport.width, True)])
        left = self.getPlotItem().getAxis("left")
        left.setTicks([up])
        # Growing in steps, and never shrinking back at once, keeps the plot from shaking as it pans.
        needed = 30 + max([text_width(text) for _, text in up], default=0)
        if not needed <= (left.fixedWidth or 0) <= max(needed, 60) + 30:
            left.setWidth(round(max(needed, 60) + 4))
        if self.isVisible():
            self.workspace.set_viewport(viewport, self._gesture is not None)
            self._item.redraw_soon()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._moved()

    def set_overlay(self, shapes: list[Shape]) -> None:
        self._overlay = shapes
        self._item.redraw_soon()

    def _picture(self) -> list[Shape]:
        workspace, reach = self.workspace, tools.TOOLS[self.tool].reach
        layers, selection = workspace.view.layers, workspace.selection
        shapes = plane_picture(workspace.drawn, workspace.frame, self.geometry_now(), layers, selection)
        if reach and self._pointer is not None:
            shapes.append(Markers(self._pointer[None], "circle", reach, stroke=style.ACCENT))
        return shapes + self._overlay

    # The mouse and the keys.

    def choose_tool(self, name: str) -> None:
        self.tool = name
        self.tool_changed.emit()
        self._item.redraw_soon()

    def _position(self, event: QMouseEvent | QWheelEvent) -> Floats:
        at = self._box.mapFromScene(self.viewportTransform().inverted()[0].map(event.position()))
        return np.array([at.x(), at.y()])

    def _is_inside(self, at: Floats) -> bool:
        return bool(0 <= at[0] <= self._box.width() and 0 <= at[1] <= self._box.height())

    def _send(self, at: Floats | None, last: bool = False) -> None:
        assert self._gesture is not None
        try:
            self._gesture.send(at)
        except StopIteration:
            last = True
        except InputError as error:
            self.workspace.commit("Edit points")
            complain(self, "Edit points", str(error))
            last = True
        if last:
            self._drop_gesture()

    def _drop_gesture(self) -> None:
        self._gesture = None
        self.set_overlay([])
        self.workspace.set_viewport(self.geometry_now())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, button = self._position(event), event.button()
        if self._gesture and button == self._button:  # Its release never came.
            self._send(None, last=True)
        if self._gesture or not self._is_inside(at):
            return
        self.setFocus()
        extend = bool(event.modifiers() & (Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier))
        begin = tools.TOOLS[self.tool].begin if button in (_Button.LeftButton, _Button.RightButton) else tools.pan
        if button == _Button.LeftButton and tools.handle_at(self, at) is not None:
            begin = tools.grab
        self._gesture, self._button = begin(tools.Press(self, at, button == _Button.RightButton, extend)), button
        self._send(None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = self._position(event)
        self._pointer = at if self._is_inside(at) else None
        if self._gesture:
            self._send(at)
        else:
            on_point = self.tool in ("draw", "select") and tools.point_at(self, at) is not None
            grabs = self.tool == "pan" or on_point or tools.handle_at(self, at) is not None
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor if grabs else Qt.CursorShape.CrossCursor)
        if tools.TOOLS[self.tool].reach:
            self._item.redraw_soon()
        self.pointed.emit(None if self._pointer is None else self.geometry_now().to_data(at))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._gesture and event.button() == self._button:
            self._send(self._position(event))
            if self._gesture:
                self._send(None, last=True)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self._item.redraw_soon()
        self.pointed.emit(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.2 ** (event.angleDelta().y() / 120), self._position(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        workspace, key = self.workspace, Qt.Key(event.key())
        if key == Qt.Key.Key_Escape:
            if not self._gesture:
                workspace.select(workspace.selection[:0])
            self._drop_gesture()
            workspace.cancel()
        elif key in _ARROWS and not self._gesture:
            far = event.modifiers() & Qt.KeyboardModifier.ShiftModifier or not len(workspace.selection)
            x, y = shift = self.geometry_now().pixel * _ARROWS[key] * (20 if far else 2)
            if len(rows := workspace.selected_rows()) and workspace.document.is_editable:
                with contextlib.suppress(InputError):  # At the end of the plane, the points stay where they are.
                    workspace.preview(workspace.document.move(rows, workspace.document.points[rows] + shift))
            else:
                left, right, bottom, top = self.geometry_now().bounds
                self.show_bounds((left + x, right + x, bottom + y, top + y))
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS and not (event.isAutoRepeat() or self._gesture):
            self.workspace.commit("Move points")
