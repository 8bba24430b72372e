"""The comparison grid on the screen. Its plots share their points, their bounds and the tools."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from svmstudio.engine.arrays import Floats
from svmstudio.language import tr
from svmstudio.study import comparison
from svmstudio.study.pictures.grid import Grid
from svmstudio.study.pictures.plane import plane_picture
from svmstudio.study.pictures.shapes import Shape
from svmstudio.study.view import Bounds, Viewport, data_bounds, framing, needs_framing
from svmstudio.ui.building import configured
from svmstudio.ui.painting import Sheet
from svmstudio.ui.plots.hand import Hand
from svmstudio.ui.workspace import Workspace

_GRACE = 40  # A change waits this many milliseconds for its frames, so that one painting usually serves both.


class GridView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        configured(self, mouseTracking=True, focusPolicy=Qt.FocusPolicy.StrongFocus, accessibleName=tr("The grid"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.workspace = workspace
        self.hand = Hand(self, self)
        self._framed, self._bounds = workspace.drawn, data_bounds(workspace.drawn)
        self._place = 0  # The plot that the pointer is in, or that its gesture began in.
        self._overlay: list[Shape] = []
        self._words, self._plots = Sheet(1, 1), [Sheet(1, 1)]
        self._corners: list[QPointF] = []
        self._timer = QTimer(self, singleShot=True, interval=_GRACE)
        self._timer.timeout.connect(self._redraw)
        workspace.document_changed.connect(self._edited)
        workspace.frame_changed.connect(self._answered)
        workspace.loaded.connect(self._restore)
        workspace.appearance_changed.connect(self._moved)
        for signal in (workspace.view_changed, workspace.selection_changed, workspace.tool_changed):
            signal.connect(self.redraw_soon)

    @property
    def grid(self) -> Grid:
        document, line = self.workspace.document, Grid.line * self.workspace.appearance.type_scale
        return Grid(len(document.plots), self.width(), self.height(), not document.is_editable, line)

    @property
    def marker_scale(self) -> float:
        look, grid = self.workspace.appearance, self.grid
        usual = Grid(grid.count, grid.width / look.type_scale, grid.height / look.type_scale, grid.sliced)
        return usual.marker_scale * look.marker_scale

    def _restore(self) -> None:
        self.fit(self.workspace.view.bounds)

    def geometry_now(self) -> Viewport:
        return framing(self._framed, self._bounds, *self.grid.plot_size)

    def show_bounds(self, bounds: Bounds) -> None:
        left, right, bottom, top = map(float, bounds)  # Zooming gives NumPy's floats, which a project cannot hold.
        self._bounds = left, right, bottom, top
        self._moved()

    def fit(self, bounds: Bounds | None = None) -> None:
        self._framed = self.workspace.drawn
        self.show_bounds(bounds or data_bounds(self._framed))

    def set_overlay(self, shapes: list[Shape]) -> None:
        self._overlay = shapes
        self.redraw_soon()

    def _moved(self) -> None:
        if self.isVisible():
            self.workspace.set_viewport(self.geometry_now(), self.hand.is_busy)
            self.redraw_soon()

    def _edited(self) -> None:
        self.hand.notice_edit()
        new = self.workspace.drawn
        if new.is_editable and needs_framing(self._framed, new, self.workspace.in_gesture):
            self.fit()
        elif self.isVisible() and self.workspace.viewport != self.geometry_now():  # The number of plots has changed.
            self._moved()
        self.redraw_soon()

    def _answered(self) -> None:
        old, new = self._framed, self.workspace.drawn
        if self.isVisible() and not new.is_editable and not np.array_equal(old.points, new.points):
            self.fit()
        self._redraw()

    def redraw_soon(self) -> None:
        if self.isVisible() and not self._timer.isActive():
            self._timer.start()

    def _redraw(self) -> None:
        self._timer.stop()
        if not self.isVisible():
            return
        workspace, grid, viewport = self.workspace, self.grid, self.geometry_now()
        frames, compiled, density = (
            workspace.frame.grid if workspace.frame else (),
            workspace.is_compiled,
            self.devicePixelRatioF(),
        )
        if (len(self._plots), self._plots[0].size) != (grid.count, size := (*grid.plot_size, density)):
            self._plots = [Sheet(*size) for _ in range(grid.count)]
        if self._words.size != (size := (self.width(), self.height(), density)):
            self._words = Sheet(*size)
        shapes: list[Shape] = []
        look = workspace.appearance
        small = replace(look, type_scale=1.0, marker_scale=self.marker_scale)
        for place, settings in enumerate(workspace.document.plots):
            frame = frames[place] if place < len(frames) else None
            picture = plane_picture(workspace.drawn, frame, viewport, workspace.view.layers, workspace.selection)
            own = self.hand.brush() + self._overlay if place == self._place else []
            picture += own + grid.veil(frame)
            self._plots[place].draw(picture, small, compiled)
            # A plot is named after the model that it shows, which for a moment may be the last one.
            named = frame.request.document.settings if frame and frame.analysis else settings
            chosen = place == workspace.document.chosen
            shapes += [grid.border(place, chosen), *grid.words(place, named, frame, chosen)]
        self._words.draw(shapes, look, compiled)
        self._corners = [QPointF(*grid.corner(place)) for place in range(grid.count)]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(QPointF(), self._words.image)
            for corner, sheet in zip(self._corners, self._plots, strict=False):
                painter.drawImage(corner, sheet.image)

    def showEvent(self, event: QShowEvent) -> None:
        self._moved()
        self._redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._moved()
        self._redraw()

    def _position(self, event: QMouseEvent | QWheelEvent) -> Floats:
        pixel = np.array([event.position().x(), event.position().y()])
        if not self.hand.is_busy and (place := self.grid.place_at(pixel)) is not None:
            self._place = place
        return pixel - self.grid.corner(self._place)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, document = self._position(event), self.workspace.document
        if self.hand.is_busy or self.hand.is_inside(at):
            self.hand.press(event, at)
        elif self.grid.place_at(at + self.grid.corner(self._place)) is not None:
            self.workspace.edit(comparison.choose(document, self._place), tr("Choose a plot"))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On a plot's words, show it alone. Within it, two quick clicks are two clicks, as on the one plot."""
        at = self._position(event)
        if self.hand.is_busy or self.hand.is_inside(at):
            self.hand.press(event, at)
        elif self.grid.place_at(at + self.grid.corner(self._place)) == self.workspace.document.chosen:
            self.workspace.look(comparing=False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hand.move(self._position(event))
        if self.hand.pointer is None and not self.hand.is_busy:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        if self.hand.tool.reach:
            self.redraw_soon()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.hand.release(event, self._position(event))

    def leaveEvent(self, event: QEvent) -> None:
        self.hand.pointer = None
        self.redraw_soon()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.hand.zoom(1.2 ** (event.angleDelta().y() / 120), self._position(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.hand.is_busy:
            self._place = self.workspace.document.chosen
        self.hand.press_key(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.hand.release_key(event)
