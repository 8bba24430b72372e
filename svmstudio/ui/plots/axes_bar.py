"""The choice of the plane on which a table of many columns is drawn."""

from functools import partial

from PySide6.QtWidgets import QWidget

from svmstudio.language import tr
from svmstudio.study.table_document import TableDocument
from svmstudio.ui.building import plain_label, row
from svmstudio.ui.controls import Choice
from svmstudio.ui.workspace import Workspace


class AxesBar(QWidget):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.kinds = Choice(tr("View"), self._choose_kind)
        self.columns = [
            Choice(name, partial(self._choose_column, axis)) for axis, name in enumerate((tr("Across"), tr("Up")))
        ]
        self._names: tuple[str, ...] = ()
        self.kinds.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        rest = QWidget()
        layout = row(plain_label(tr("View")), self.kinds, *self.columns, rest, grow=rest, margins=(16, 8, 14, 0))
        for box in self.columns:
            box.setMaximumWidth(220)
            layout.setStretchFactor(box, 10)
        self.setLayout(layout)
        for signal in (workspace.document_changed, workspace.view_changed, workspace.frame_changed):
            signal.connect(self._follow)
        self._follow()

    def _choose_kind(self, kind: str | None) -> None:
        self._workspace.look(axes=(0, min(1, len(self._names) - 1)) if kind == "columns" else kind)

    def _choose_column(self, axis: int, column: int) -> None:
        axes = self._workspace.view.axes
        assert isinstance(axes, tuple)
        # Choosing the other axis's column swaps the two.
        other = axes[axis] if column == axes[1 - axis] else axes[1 - axis]
        self._workspace.look(axes=(other, column) if axis else (column, other))

    def _follow(self) -> None:
        document, view = self._workspace.document, self._workspace.view
        self.setVisible(isinstance(document, TableDocument))
        if not isinstance(document, TableDocument):
            return
        names, regresses = document.ready.preparation.names, document.task == "regress"
        axes = view.axes if isinstance(view.axes, tuple) and max(view.axes) < len(names) else None
        analysis = self._workspace.analysis
        voting = analysis.shown is None if analysis else len(document.classes) > 2
        titles = {None: tr("Along f(x)"), "principal": tr("Principal plane"), "columns": tr("Two columns")}
        if regresses:
            titles = {
                None: tr("Predicted against actual"),
                "principal": tr("Principal axis"),
                "columns": tr("One column"),
            }
        kinds = list(titles.items())[voting:]
        self.kinds.offer(kinds, "columns" if axes else "principal" if voting or view.axes == "principal" else None)
        self._names = names
        for axis, box in enumerate(self.columns):
            box.setVisible(bool(axes) and axis < document.dimensions)
            if axes:
                box.offer(enumerate(names), axes[axis])
