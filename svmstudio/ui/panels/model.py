"""The kernel and the kind of machine."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QWidget

from svmstudio.engine.kernels import KERNELS
from svmstudio.engine.problems import FORMULATIONS
from svmstudio.errors import InputError
from svmstudio.study.parameters import KERNEL_PARAMETERS, MACHINE_PARAMETERS
from svmstudio.ui.building import column, plain_label, row, tip
from svmstudio.ui.controls import Choice, ParameterRow
from svmstudio.ui.formula import Formula
from svmstudio.ui.workspace import Workspace

_SCHEMES = (("ovo", "One against one"), ("ovr", "One against the rest"))


def choose_kernel(workspace: Workspace, name: str) -> None:
    if name != workspace.document.settings.kernel.name:
        try:
            workspace.edit(workspace.document.with_kernel(name), "Change kernel")
        except InputError as error:  # A table cannot be prepared for it.
            workspace.refused.emit(str(error))
            workspace.document_changed.emit()


class KernelPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.kernels = Choice("Kernel", lambda name: choose_kernel(workspace, name))
        self.formula = Formula()
        self.rows = {name: ParameterRow(workspace, parameter, self) for name, parameter in KERNEL_PARAMETERS.items()}
        self.setLayout(column(plain_label("Kernel", "heading"), self.kernels, self.formula, *self.rows.values()))
        workspace.document_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        document = self._workspace.document
        kernel = document.settings.kernel
        offered = [(name, form.title) for name, form in KERNELS.items() if document.has_plane or not form.lift]
        self.kernels.offer(offered, kernel.name)
        self.setToolTip(tip(f"{kernel.name}: {kernel.form.summary}"))
        self.formula.show_kernel(kernel.name)


class MachinePanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.kinds = Choice("Kind of machine", self._choose_kind)
        self.kinds.setToolTip(
            tip("The C forms put a price on slack. The ν forms set the share of points that may have it.")
        )
        self.rows = {name: ParameterRow(workspace, parameter, self) for name, parameter in MACHINE_PARAMETERS.items()}
        self.balanced = QCheckBox("Balance the classes")
        self.balanced.setToolTip(tip("Weigh each class by the inverse of its size, so that a rare one counts as much."))
        self.schemes = Choice(
            "Many classes", lambda name: workspace.edit(workspace.document.tune(multiclass=name), "Change voting")
        )
        self.schemes.setToolTip(tip("One machine for each pair of classes, which vote; or one for each class."))
        self.machines = Choice("Show", lambda sides: workspace.look(machine=sides))
        self.machines.setToolTip(tip("Look at one of the two-class machines, with its own margin and vectors."))
        self._picker = QWidget()
        self._picker.setLayout(row(plain_label("Show"), self.machines, grow=self.machines))
        heading = plain_label("Machine", "heading")
        self.setLayout(column(heading, self.kinds, *self.rows.values(), self.balanced, self.schemes, self._picker))
        self.balanced.clicked.connect(
            lambda on: workspace.edit(replace(workspace.document, balanced=on), "Change class weights")
        )
        workspace.document_changed.connect(self._follow)
        workspace.frame_changed.connect(self._offer_machines)
        self._follow()
        self._picker.hide()

    def _choose_kind(self, name: str) -> None:
        self._workspace.edit(self._workspace.document.with_formulation(name), "Change machine")

    def _follow(self) -> None:
        document = self._workspace.document
        kinds = [(name, form.title) for name, form in FORMULATIONS.items() if form.task == document.task]
        self.kinds.offer(kinds, document.settings.formulation)
        self.balanced.setVisible(document.task == "classify")
        self.balanced.setChecked(document.balanced)
        self.schemes.setVisible(document.task == "classify" and len(document.classes) > 2)
        self.schemes.offer(_SCHEMES, document.settings.multiclass)

    def _offer_machines(self) -> None:
        analysis = self._workspace.analysis
        many = analysis is not None and len(analysis.machines) > 1
        self._picker.setVisible(many)
        if analysis and many and not self.machines.view().isVisible():
            items = [(sides, analysis.machine_name(sides)) for sides in analysis.machines]
            wanted = self._workspace.view.machine
            self.machines.offer([(None, "All classes"), *items], wanted if wanted in analysis.machines else None)
