"""One action from "no line separates XOR" to the plane that does."""

from PySide6.QtCore import QObject, QTimer

from svmstudio.language import tr
from svmstudio.study.document import Document
from svmstudio.study.samples import open_sample
from svmstudio.study.view import Camera
from svmstudio.ui.plots.stage import Stage
from svmstudio.ui.workspace import Workspace

_PAUSE_MILLISECONDS = 2600
# Nearly along the learnt plane, so that it is seen to pass between the classes.
_CAMERA = Camera(azimuth=120.0, elevation=21.0, raised=0.0)


class XorTour(QObject):
    """Both stages are ordinary edits: undo goes back through them to the user's own work."""

    def __init__(self, workspace: Workspace, stage: Stage) -> None:
        super().__init__(stage)
        self._workspace, self._stage = workspace, stage
        self._defeated: Document | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._lift)
        workspace.frame_changed.connect(self._wait)

    def start(self) -> None:
        workspace = self._workspace
        self._pause.stop()
        self._defeated = open_sample("xor", Document.of().with_kernel("linear"))
        workspace.edit(self._defeated, tr("Open XOR"))
        workspace.look(lifted=False, comparing=False)
        self._stage.say(tr("XOR defeats a line: none puts both circles on one side and both triangles on the other…"))

    def _wait(self) -> None:
        if self._workspace.document is self._defeated and self._workspace.is_settled and not self._pause.isActive():
            self._pause.start()

    def _lift(self) -> None:
        workspace, defeated, self._defeated = self._workspace, self._defeated, None
        if workspace.document is defeated:  # Otherwise the user has taken over.
            workspace.edit(workspace.document.with_kernel("lift_xy"), tr("Change kernel"))
            workspace.look(lifted=True, projected=False, camera=_CAMERA)
            self._stage.lift.play()
            self._stage.say(
                tr("Lifted to the height x₁x₂, a plane separates them. Its cut is the boundary. Drag a point!")
            )
