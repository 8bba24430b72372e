"""The plane: a pyqtgraph plot in the data's own coordinates, which hands the mouse to the current tool."""

import html
from typing import Any

import numpy as np
import pyqtgraph as pg
import shiboken6
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetrics, QKeyEvent, QMouseEvent, QShowEvent, QWheelEvent

from svmstudio.engine.arrays import Floats
from svmstudio.study.document import Document
from svmstudio.study.notation import axis_ticks
from svmstudio.study.pictures import style
from svmstudio.study.pictures.plane import plane_picture
from svmstudio.study.pictures.shapes import Shape
from svmstudio.study.view import Bounds, Viewport, aspect, data_bounds, needs_framing
from svmstudio.ui.painting import text_width
from svmstudio.ui.plots.hand import Hand
from svmstudio.ui.plots.picture_item import PictureItem
from svmstudio.ui.theme import colour
from svmstudio.ui.workspace import Workspace

_HALF_LINE = 5  # pixels


class Canvas(pg.PlotWidget):
    pointed = Signal(object)  # The place under the pointer, or None.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(background=QColor(*style.PAPER), enableMenu=False)
        self.workspace = workspace
        self._box = self.getPlotItem().getViewBox()
        self.hand = Hand(self, self.viewport())
        self._overlay: list[Shape] = []
        self._framed: Document | None = None
        self._stored: Bounds | None = None
        workspace.frame_changed.connect(self._projected)  # Before the picture is drawn.
        self._item = PictureItem(self, workspace, lambda: (self._box.width(), self._box.height()), self._picture)
        self._item.setParentItem(self._box)
        self.getPlotItem().hideButtons()
        # pyqtgraph gives these no parent, and the collector would destroy them on whichever thread it runs.
        menu = self.getPlotItem().ctrlMenu
        self.destroyed.connect(lambda: shiboken6.delete(menu) if shiboken6.isValid(menu) else None)
        self.getPlotItem().stateGroup.setParent(self)
        self.getPlotItem().layout.setContentsMargins(4, 2, 14, 2)
        self.setMinimumSize(220, 220)
        self._box.disableAutoRange()
        for side in ("left", "bottom"):
            axis = self.getPlotItem().getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setStyle(tickLength=4, tickAlpha=255, tickTextOffset=3)
        self._box.sigRangeChanged.connect(self._moved)
        self._box.sigResized.connect(self._moved)
        self._box.sigResized.connect(lambda: self._name_axes())
        workspace.document_changed.connect(self._edited)
        workspace.loaded.connect(self._restore)
        workspace.view_changed.connect(self._item.redraw_soon)
        workspace.selection_changed.connect(self._item.redraw_soon)
        workspace.tool_changed.connect(self._item.redraw_soon)
        workspace.appearance_changed.connect(self._restyle)
        self._restyle()
        self._restore()

    def _restyle(self) -> None:
        look, font = self.workspace.appearance, QFont()
        font.setPointSizeF(QFontInfo(font).pointSizeF() * look.type_scale)
        self.setBackground(colour("paper"))
        self._box.setBorder(rule := QColor(*look.colour(style.RULE)))
        for side in ("left", "bottom"):
            axis = self.getPlotItem().getAxis(side)
            axis.setPen(rule)
            axis.setTextPen(colour("muted"))
            axis.setTickFont(font)
            axis.label.setFont(font)
        self._name_axes(anew=True)
        # pyqtgraph would go on allowing for the largest type that it has seen.
        self.getPlotItem().getAxis("bottom").setHeight(round(2 * QFontMetrics(font).height() + 8))
        self._moved()

    @property
    def marker_scale(self) -> float:
        return self.workspace.appearance.marker_scale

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
        self.hand.notice_edit()
        assert old is not None
        if new.is_editable and needs_framing(old, new, self.workspace.in_gesture):
            self.fit()
        self._name_axes()
        self._item.redraw_soon()

    def _name_axes(self, anew: bool = False) -> None:
        for side, name in zip(("bottom", "left"), self.workspace.drawn.columns, strict=True):
            axis, room = self.getPlotItem().getAxis(side), self.height() if side == "left" else self.width()
            fitting = QFontMetrics(axis.label.font()).elidedText(name[:60], Qt.TextElideMode.ElideRight, room - 70)
            text = html.escape(fitting)
            if anew or axis.labelText != text:
                axis.setLabel(text, color=colour("ink").name())
                axis.resizeEvent()  # Centres the new name.

    def _moved(self, *_: Any) -> None:
        viewport, scale = self.geometry_now(), self.workspace.appearance.type_scale
        up = (
            []
            if self.workspace.document.is_pinned
            else axis_ticks(*viewport.bounds[2:], viewport.height / scale, False)
        )
        self.getPlotItem().getAxis("bottom").setTicks([axis_ticks(*viewport.bounds[:2], viewport.width / scale, True)])
        left = self.getPlotItem().getAxis("left")
        # Nothing lies above the plot, so a number at its very top would be cut in half.
        highest = viewport.bounds[3] + _HALF_LINE * scale * viewport.pixel[1]
        left.setTicks([[tick for tick in up if tick[0] < highest]])
        # Growing in steps, and never shrinking back at once, keeps the plot from shaking as it pans.
        needed = 30 + max([text_width(text) for _, text in up], default=0)
        if not needed <= (left.fixedWidth or 0) / scale <= max(needed, 60) + 30:
            left.setWidth(round((max(needed, 60) + 4) * scale))
        if self.isVisible():
            self.workspace.set_viewport(viewport, self.hand.is_busy)
            self._item.redraw_soon()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._moved()

    def redraw_soon(self) -> None:
        self._item.redraw_soon()

    def set_overlay(self, shapes: list[Shape]) -> None:
        self._overlay = shapes
        self._item.redraw_soon()

    def _picture(self) -> list[Shape]:
        workspace = self.workspace
        layers, selection = workspace.view.layers, workspace.selection
        shapes = plane_picture(workspace.drawn, workspace.frame, self.geometry_now(), layers, selection)
        return shapes + self.hand.brush() + self._overlay

    # The mouse and the keys.

    def _position(self, event: QMouseEvent | QWheelEvent) -> Floats:
        at = self._box.mapFromScene(self.viewportTransform().inverted()[0].map(event.position()))
        return np.array([at.x(), at.y()])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self.hand.press(event, self._position(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hand.move(at := self._position(event))
        if self.hand.tool.reach:
            self._item.redraw_soon()
        self.pointed.emit(None if self.hand.pointer is None else self.geometry_now().to_data(at))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.hand.release(event, self._position(event))

    def leaveEvent(self, event: QEvent) -> None:
        self.hand.pointer = None
        self._item.redraw_soon()
        self.pointed.emit(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.hand.zoom(1.2 ** (event.angleDelta().y() / 120), self._position(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.hand.press_key(event)
        if self.hand.cursor is not None:
            self.pointed.emit(self.geometry_now().to_data(self.hand.cursor))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.hand.release_key(event)
