"""The middle of the window: a line of guidance, the two views side by side, and the legend."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSplitter, QToolButton, QWidget

from svmstudio.language import tr
from svmstudio.ui.building import column, configured, plain_label, row, tip
from svmstudio.ui.controls import ElidedLabel
from svmstudio.ui.plots.axes_bar import AxesBar
from svmstudio.ui.plots.canvas import Canvas
from svmstudio.ui.plots.grid_bar import GridBar
from svmstudio.ui.plots.grid_view import GridView
from svmstudio.ui.plots.legend_bar import LegendBar
from svmstudio.ui.plots.lift_view import LiftView
from svmstudio.ui.plots.tools import TOOLS
from svmstudio.ui.status import Remark
from svmstudio.ui.theme import icon
from svmstudio.ui.workspace import Workspace

_NOTE_LINES, _BESIDE_NOTES = 2.7, 170  # What does not fit is in the tooltip, and under Review.
_ROOM_TO_INVITE = 700  # In a narrower stage the line of guidance needs the space.


class Stage(QFrame):
    def __init__(self, workspace: Workspace, canvas: Canvas) -> None:
        super().__init__()
        configured(self, objectName="stage")
        self._workspace, self._invites = workspace, True
        self.canvas, self.lift, self.legend = canvas, LiftView(workspace), LegendBar(workspace)
        self.grid, self.grid_bar = GridView(workspace), GridBar(workspace)
        self.remark = Remark(workspace, self.canvas)
        canvas.setAccessibleName(tr("The plane"))
        self.hint = ElidedLabel()
        self.invitation = configured(QPushButton(tr("Why kernels? Lift XOR")), objectName="invitation")
        self.notes = plain_label(wrap=True)
        self.review = QPushButton(tr("Review…"))
        self._notes_bar = configured(QFrame(), objectName="notes")
        dismiss = configured(QToolButton(), icon=icon("close"), accessibleName=tr("Dismiss"))
        dismiss.clicked.connect(lambda: self.show_notes(()))
        self._notes_bar.setLayout(row(self.notes, self.review, dismiss, grow=self.notes, margins=(16, 6, 14, 6)))
        self.hint.setMinimumHeight(self.invitation.sizeHint().height())
        self._guidance = QWidget()
        self._guidance.setLayout(row(self.hint, self.invitation, grow=self.hint, margins=(16, 6, 14, 6)))
        self._views = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1)
        self._views.addWidget(self.canvas)
        self.canvas.show()
        self._views.addWidget(self.lift)
        self._views.addWidget(self.grid)
        self.axes = AxesBar(workspace, self)
        bars = self._notes_bar, self.axes, self._guidance, self.grid_bar
        self.setLayout(column(*bars, self._views, self.legend, grow=self._views, spacing=0))
        self.show_notes(())
        for part in (self.lift, self.grid, self.grid_bar):
            part.hide()
        workspace.view_changed.connect(self._follow_view)
        workspace.document_changed.connect(self._explain_tool)
        workspace.document_changed.connect(self._follow_notes)
        workspace.tool_changed.connect(self._explain_tool)
        workspace.frame_changed.connect(self._caption)
        self._follow_view()
        self._explain_tool()

    @property
    def plot(self) -> Canvas | GridView:
        """Whichever shows the plane now."""
        return self.grid if self._workspace.view.comparing else self.canvas

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._invite()
        self._fit_notes()

    def invite(self, wanted: bool) -> None:
        """Offer the tour of XOR, where there is room for it; or do not."""
        self._invites = wanted
        self._invite()

    def _invite(self) -> None:
        room = _ROOM_TO_INVITE * self._workspace.appearance.type_scale
        self.invitation.setVisible(self._invites and self._workspace.document.is_editable and self.width() > room)

    def say(self, text: str) -> None:
        """Show a line of guidance, until the next edit, over the one plot or the grid."""
        self._guide(text)
        self.grid_bar.say(text)

    def _guide(self, text: str) -> None:
        if text != self.hint.text():
            self.hint.setText(text)
            self.hint.setToolTip(tip(text))

    def show_notes(self, notes: tuple[str, ...]) -> None:
        self.notes.setToolTip(tip("\n".join(notes)))
        self.noted_lines = notes
        self._fit_notes()
        self._noted = self._workspace.document.source if notes else None
        self._follow_notes()

    def _fit_notes(self) -> None:
        room = round(_NOTE_LINES * max(100, self.width() - _BESIDE_NOTES * self._workspace.appearance.type_scale))
        self.notes.setText(self.fontMetrics().elidedText(" ".join(self.noted_lines), Qt.TextElideMode.ElideRight, room))

    def take_over(self, old: Stage) -> None:
        """Show what a stage that this one replaces was showing."""
        self.show_notes(old.noted_lines)
        self._noted = old._noted
        self._follow_notes()
        self.review.setHidden(old.review.isHidden())
        self.grid.fit(old.grid.geometry_now().bounds if self._workspace.view.comparing else None)

    def _follow_notes(self) -> None:
        """The notes are of one file's rows, and give way with them to a sample."""
        self._notes_bar.setVisible(self._workspace.document.source is self._noted)

    def _caption(self) -> None:
        if self._workspace.analysis and self._workspace.analysis.caption:
            self._guide(self._workspace.analysis.caption)

    def _explain_tool(self) -> None:
        editable = self._workspace.document.is_editable
        self._invite()
        if not editable:
            self._guide("" if self._workspace.analysis is None else self._workspace.analysis.caption or "")
            return
        classifies = self._workspace.document.task == "classify"
        self._guide(TOOLS[self._workspace.tool].explain(classifies))

    def _follow_view(self) -> None:
        comparing = self._workspace.view.comparing
        if comparing == self.grid.isHidden():
            for part in (self.canvas, self._guidance):
                part.setHidden(comparing)
            for widget in (self.grid, self.grid_bar):
                widget.setVisible(comparing)
            self.plot.setFocus()
        lifted = self._workspace.view.lifted and not comparing
        if lifted == self.lift.isHidden():
            self.lift.setVisible(lifted)
            self._views.setSizes([10_000, 10_000])
