"""The kernel and the learner."""

import re
from dataclasses import replace
from html import escape

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton, QWidget

from svmstudio.engine.formulas import MAX_LENGTH, FormulaError
from svmstudio.engine.kernels import KERNELS
from svmstudio.errors import InputError
from svmstudio.language import phrase, tr
from svmstudio.study.learners.table import LEARNERS
from svmstudio.study.notation import latex_lines
from svmstudio.study.parameters import KERNEL_PARAMETERS, MACHINE_PARAMETERS
from svmstudio.ui.building import column, configured, plain_label, row, tip
from svmstudio.ui.choices import OWN, choose_kernel, choose_learner, lift_step_limit
from svmstudio.ui.controls import Choice, ParameterRow
from svmstudio.ui.formula import Formula
from svmstudio.ui.workspace import Workspace

_EXAMPLES = {"formula": "0.5*rbf(gamma=2) + linear", "map": "z = sin(2*x) * y"}
_GRAMMAR = phrase(
    "A kernel: sums and products of named kernels, such as rbf(gamma=2), and expressions in r (the distance) and dot.\n"
    "A map: z = an expression in x and y.\nBoth take + − * / ^, exp, log, sqrt, abs, sin, cos and tanh."
)
_PAUSE_MILLISECONDS = 400
_SCHEMES = (("ovo", phrase("One against one")), ("ovr", phrase("One against the rest")))


class KernelPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._shown = workspace, ""
        self.kernels = Choice(
            tr("Kernel"), lambda key: self.begin_typing(key) if key in OWN else choose_kernel(workspace, key)
        )
        self.entry = configured(QLineEdit(), accessibleName=tr("Your formula"), maxLength=MAX_LENGTH + 1)
        self.entry.setToolTip(tip(tr(_GRAMMAR)))
        self.fault, self.formula = plain_label(name="fault", wrap=True), Formula()
        self.rows = {name: ParameterRow(workspace, parameter, self) for name, parameter in KERNEL_PARAMETERS.items()}
        heading = plain_label(tr("Kernel"), "heading")
        self.setLayout(column(heading, self.kernels, self.entry, self.fault, self.formula, *self.rows.values()))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(lambda: self._apply(entered=False))
        self.entry.textEdited.connect(lambda: self._pause.start())
        self.entry.returnPressed.connect(lambda: self._apply(entered=True))
        workspace.document_changed.connect(self._follow)
        self._follow()

    def begin_typing(self, kind: str) -> None:
        if self._key() != kind and (kind == "formula" or self._workspace.document.has_plane):
            choose_kernel(self._workspace, _EXAMPLES[kind])
        self.entry.setFocus()

    def _key(self) -> str:
        kernel = self._workspace.document.settings.kernel
        return kernel.name if kernel.is_named else "map" if kernel.form.lift else "formula"

    def _typed(self) -> str:
        """Arguments are all named, so a comma before a digit can only be a decimal one."""
        return re.sub(r",(?=\d)", ".", self.entry.text())

    def _apply(self, entered: bool) -> None:
        """Retrain on what has been typed, or show the mistake and keep the last good model."""
        self._pause.stop()
        text, document = self._typed(), self._workspace.document
        try:
            # A name alone is a formula that has only been begun, and must not put the entry away.
            changed = document.with_kernel(text + " " * (text in KERNELS or text == "precomputed"))
            changed.settings.kernel.check_on(changed.X)
        except InputError as error:
            start, end = error.place if isinstance(error, FormulaError) else (0, 0)
            marked = f"{escape(text[:start])}<u><b>{escape(text[start:end])}</b></u>{escape(text[end:])}<br>" * (
                end > 0
            )
            self.fault.setTextFormat(Qt.TextFormat.RichText)
            self.fault.setText(marked + escape(error.cause if isinstance(error, FormulaError) else str(error)))
            self.fault.show()
            if entered and end:
                self.entry.setSelection(start, end - start)
            return
        self.fault.hide()
        if changed.settings.kernel.name != document.settings.kernel.name:
            self._workspace.edit(changed, tr("Change kernel"))

    def _follow(self) -> None:
        document = self._workspace.document
        kernel = document.settings.kernel
        if self.parent():
            self.setVisible(document.settings.form.has_kernel)
        offered = [(name, tr(form.title)) for name, form in KERNELS.items() if document.has_plane or not form.lift]
        self.kernels.offer(
            offered + [(key, tr(title)) for key, title in OWN.items()][: 1 + document.has_plane], self._key()
        )
        if kernel.name == self._shown:
            return
        self._shown = kernel.name
        self.fault.hide()
        self.entry.setVisible(not kernel.is_named)
        if self._typed().strip() != kernel.name.strip():
            self.entry.setText(kernel.name)
        self.setToolTip(tip(tr("{name}: {meaning}", name=kernel.name, meaning=tr(kernel.form.summary))))
        self.formula.show_lines(latex_lines(kernel.form))


class MachinePanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.kinds = Choice(tr("Learner"), lambda name: choose_learner(workspace, name))
        self.formula = Formula()
        self.rows = {name: ParameterRow(workspace, parameter, self) for name, parameter in MACHINE_PARAMETERS.items()}
        self.balanced = QCheckBox(tr("Balance the classes"))
        self.balanced.setToolTip(
            tip(tr("Weigh each class by the inverse of its size, so that a rare one counts as much."))
        )
        self.schemes = Choice(
            tr("Many classes"),
            lambda name: workspace.edit(workspace.document.with_parameters(multiclass=name), tr("Change voting")),
        )
        self.schemes.setToolTip(tip(tr("One machine for each pair of classes, which vote; or one for each class.")))
        self.machines = Choice(tr("Show"), lambda sides: workspace.look(machine=sides))
        self.machines.setToolTip(tip(tr("Look at one of the two-class machines, with its own margin and vectors.")))
        self._picker = QWidget()
        self._picker.setLayout(row(plain_label(tr("Show")), self.machines, grow=self.machines))
        self.unlimit = QPushButton(tr("Remove the step limit"))
        self.unlimit.setToolTip(tip(tr("The estimator came with a max_iter, which may stop the solver early.")))
        self.unlimit.clicked.connect(lambda: lift_step_limit(workspace))
        heading = plain_label(tr("Learner"), "heading")
        options = self.balanced, self.schemes, self._picker, self.unlimit
        self.setLayout(column(heading, self.kinds, self.formula, *self.rows.values(), *options))
        self.balanced.clicked.connect(
            lambda on: workspace.edit(replace(workspace.document, balanced=on), tr("Change class weights"))
        )
        workspace.document_changed.connect(self._follow)
        workspace.frame_changed.connect(self._offer_machines)
        self._follow()
        self._picker.hide()

    def _follow(self) -> None:
        document = self._workspace.document
        learner = document.settings.form
        kinds = [(name, tr(each.title)) for name, each in LEARNERS.items() if each.task == document.task]
        self.kinds.offer(kinds, document.settings.formulation)
        self.kinds.setToolTip(tip(tr(learner.meaning)))
        self.formula.setVisible(bool(learner.formula))
        if learner.formula:
            self.formula.show_lines(learner.formula)
        self.balanced.setVisible(document.task == "classify")
        self.unlimit.setVisible(learner.is_svm and document.settings.max_pairs >= 0)
        self.balanced.setChecked(document.balanced)
        self.schemes.setVisible(document.task == "classify" and len(document.classes) > 2 and learner.is_svm)
        self.schemes.offer([(key, tr(title)) for key, title in _SCHEMES], document.settings.multiclass)

    def _offer_machines(self) -> None:
        analysis = self._workspace.analysis
        many = analysis is not None and len(analysis.machines) > 1
        self._picker.setVisible(many)
        if analysis and many and not self.machines.view().isVisible():
            items = [(sides, analysis.machine_name(sides)) for sides in analysis.machines]
            wanted = self._workspace.view.machine
            self.machines.offer([(None, tr("All classes")), *items], wanted if wanted in analysis.machines else None)
