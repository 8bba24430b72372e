"""The 3-D view, with the slider and the button that raise the points."""

from dataclasses import replace

import pyqtgraph as pg
from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QToolButton, QWidget

from svmstudio.language import tr
from svmstudio.study.pictures import style
from svmstudio.study.pictures.lift import lift_picture
from svmstudio.study.pictures.shapes import Shape
from svmstudio.study.view import Camera
from svmstudio.ui.building import column, plain_label, row, tip
from svmstudio.ui.controls import Slider
from svmstudio.ui.plots.picture_item import PictureItem
from svmstudio.ui.theme import icon
from svmstudio.ui.workspace import Workspace

_RISE_MILLISECONDS = 1800
_ROOM_FOR_ENDS = 260  # In a narrower view the slider needs the space of the words at its ends.
_ZOOMS = {"+": 1, "=": 1, "-": -1}
_TURNS = {Qt.Key.Key_Left: (-10, 0), Qt.Key.Key_Right: (10, 0), Qt.Key.Key_Up: (0, -10), Qt.Key.Key_Down: (0, 10)}


def aim(workspace: Workspace, **changes: float) -> None:
    workspace.look(camera=replace(workspace.view.camera, **changes))


class LiftCanvas(pg.GraphicsView):
    def __init__(self, workspace: Workspace) -> None:
        self._item: PictureItem | None = None
        super().__init__(background=QColor(*workspace.appearance.colour(style.PAPER)))
        self._workspace = workspace
        self._grip: QPointF | None = None
        self._item = item = PictureItem(
            self, workspace, lambda: (self.width(), self.height()), self._picture, magnifies=True
        )
        self.addItem(item)
        self.setMinimumSize(220, 220)
        self.setAccessibleName(tr("The lift"))
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        workspace.view_changed.connect(self._turned)
        workspace.selection_changed.connect(item.redraw_soon)
        workspace.document_changed.connect(self._edited)
        workspace.appearance_changed.connect(self._restyle)

    def _turned(self) -> None:
        if self._item:
            self._item.redraw_soon(0)

    def _edited(self) -> None:
        if self._item and not self._workspace.frame:
            self._item.redraw_soon()

    def _restyle(self) -> None:
        self.setBackground(QColor(*self._workspace.appearance.colour(style.PAPER)))

    def _picture(self) -> list[Shape]:
        workspace, view = self._workspace, self._workspace.view
        assert self._item
        return lift_picture(workspace.frame, view.camera, *self._item.room, view.layers, workspace.selection)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._item:
            self._item.redraw_soon()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._item:
            self._item.redraw_soon()

    def _turn(self, across: float, down: float) -> None:
        camera = self._workspace.view.camera
        elevation = min(90.0, max(0.0, camera.elevation + 0.35 * down))
        aim(self._workspace, azimuth=(camera.azimuth - 0.45 * across) % 360, elevation=elevation)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            moved, self._grip = event.position() - self._grip, event.position()
            self._turn(moved.x(), moved.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._reset()

    def _reset(self) -> None:
        self._workspace.look(camera=Camera(raised=self._workspace.view.camera.raised))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom(event.angleDelta().y() / 120)

    def _zoom(self, notches: float) -> None:
        zoom = self._workspace.view.camera.zoom * 1.12**notches
        aim(self._workspace, zoom=min(8.0, max(0.4, zoom)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if turn := _TURNS.get(Qt.Key(event.key())):
            self._turn(*turn)
        elif notches := _ZOOMS.get(event.text()):
            self._zoom(notches)
        elif event.key() == Qt.Key.Key_Home:
            self._reset()
        else:
            event.ignore()


class LiftView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.canvas = LiftCanvas(workspace)
        self.slider = Slider(1000)
        self.slider.setAccessibleName(tr("Lift"))
        self.slider.setToolTip(tr("Raise the points from the plane to their place in three dimensions."))
        self.button = QToolButton()
        self.button.setToolTip(
            tr("Play the lift. Drag the view to turn it, use the wheel to zoom, double-click to reset.")
        )
        self.button.setAccessibleName(tr("Play the lift"))
        self._rise = QVariantAnimation(self)
        self._rise.setEndValue(1.0)
        self._rise.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._ends = ends = plain_label(tr("Flat"), "quiet"), plain_label(tr("Lifted"), "quiet")
        self.projected = QCheckBox(tr("Feature space"))
        self.projected.setToolTip(
            tip(tr("An orthogonal projection of the kernel's own feature space, for any positive kernel."))
        )
        self.projected.clicked.connect(lambda on: workspace.look(projected=on))
        workspace.document_changed.connect(self._follow)
        bar = row(self.button, ends[0], self.slider, ends[1], self.projected, spacing=8, margins=(12, 0, 16, 4))
        self.setLayout(column(self.canvas, bar, grow=self.canvas, spacing=0))
        self.button.clicked.connect(lambda: self._rise.stop() if self.is_playing else self.play())
        self.slider.valueChanged.connect(self._slid)
        self._rise.valueChanged.connect(lambda value: aim(workspace, raised=value) if self.is_playing else None)
        self._rise.stateChanged.connect(self._show_state)
        workspace.view_changed.connect(self._follow)
        workspace.loaded.connect(self._rise.stop)
        self._show_state()
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for end in self._ends:
            end.setVisible(
                self.width()
                >= self.projected.sizeHint().width() + _ROOM_FOR_ENDS * self._workspace.appearance.type_scale
            )

    @property
    def is_playing(self) -> bool:
        return self._rise.state() == QAbstractAnimation.State.Running

    def play(self) -> None:
        raised = self._workspace.view.camera.raised % 1.0
        self._rise.stop()
        self._workspace.look(lifted=True)
        self._rise.setStartValue(raised)
        self._rise.setDuration(round(_RISE_MILLISECONDS * (1 - raised)) + 1)
        self._rise.start()

    def _slid(self, position: int) -> None:
        self._rise.stop()
        aim(self._workspace, raised=position / self.slider.maximum())

    def _show_state(self) -> None:
        self.button.setIcon(icon("pause" if self.is_playing else "play"))

    def _follow(self) -> None:
        editable = self._workspace.document.is_editable
        self.projected.setEnabled(editable)
        self.projected.setChecked(self._workspace.view.projected or not editable)
        self.slider.show_position(round(self._workspace.view.camera.raised * self.slider.maximum()))
