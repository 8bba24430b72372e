"""Waiting for the model of the newest edit, so that nothing stale is ever exported."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.ui.jobs import complain
from svmstudio.ui.workspace import Workspace

if TYPE_CHECKING:
    from svmstudio.study.live.analysis import Analysis


def when_settled(parent: QWidget, workspace: Workspace, title: str, proceed: Callable[[Analysis], None]) -> None:
    """Call `proceed` with the last word on the newest edit, unless the user cancels. Its InputError is shown."""
    if not workspace.is_settled:
        waiting = QProgressDialog(tr("Waiting for the solver…"), tr("Cancel"), 0, 0, parent)
        waiting.setWindowModality(Qt.WindowModality.WindowModal)
        waiting.setMinimumDuration(400)
        waiting.setValue(0)

        def look() -> None:
            if workspace.is_settled:
                workspace.frame_changed.disconnect(look)
                cancelled = waiting.wasCanceled()
                waiting.reset()
                waiting.deleteLater()
                if not cancelled:
                    when_settled(parent, workspace, title, proceed)

        workspace.frame_changed.connect(look)
        return
    try:
        if workspace.analysis is None:
            raise InputError("There is no model to export. {cause}", cause=workspace.frame and workspace.frame.remark)
        proceed(workspace.analysis)
    except InputError as error:
        complain(parent, title, str(error))
