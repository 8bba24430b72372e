"""The task, the learner, the kernel, and ways to improve the model."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from svmstudio.engine.kernels import KERNELS
from svmstudio.language import phrase, tr
from svmstudio.study.learners.table import LEARNERS
from svmstudio.ui.choices import OWN, TASKS, choose_kernel, choose_learner, choose_task, lift_step_limit
from svmstudio.ui.menus.menu import Menu
from svmstudio.ui.panels.active import ActivePanel


class ModelMenu(Menu):
    title = phrase("&Model")

    def fill(self, menu: QMenu) -> None:
        workspace, tasks, kernels = self.workspace, QActionGroup(self), QActionGroup(self)
        for task, (title, _) in TASKS.items():
            tasks.addAction(self.add(menu, task, tr(title), partial(choose_task, workspace, task), checkable=True))
        menu.addSeparator()
        inner, learners = menu.addMenu(tr("&Learner")), QActionGroup(self)
        for name, learner in LEARNERS.items():
            choose = partial(choose_learner, workspace, name)
            learners.addAction(self.add(inner, f"learner_{name}", tr(learner.title), choose, checkable=True))
        self._kernels = inner = menu.addMenu(tr("&Kernel"))
        for name, form in KERNELS.items():
            choose = partial(choose_kernel, workspace, name)
            kernels.addAction(self.add(inner, f"kernel_{name}", tr(form.title), choose, checkable=True))
        for name, title in OWN.items():
            self.add(inner, f"own_{name}", tr(title), partial(self._begin_typing, name))
        text = tr("&Work out γ and the scaling from the points")
        self.add(menu, "derive", text, lambda: workspace.edit(workspace.document.derive(), tr("Work out γ")), "Ctrl+G")
        self.add(menu, "unlimit", tr("Remove the step limit"), partial(lift_step_limit, workspace))
        self.add(menu, "tune_for_me", tr("&Tune for me"), partial(self._tune, True), "Ctrl+T")
        self.add(menu, "map", tr("&Map this model's parameters"), partial(self._tune, False))
        menu.addSeparator()
        self.add(menu, "active_start", tr("Start &active learning"), self._start_active)
        self.add(menu, "active_ask", tr("Ask for the &next label"), lambda: self._active.spend(), "Shift+A")
        self.add(menu, "active_stop", tr("&Show all labels"), lambda: self._active.stop_hiding())

    def _begin_typing(self, kind: str) -> None:
        self.window.sidebar.kernel.begin_typing(kind)

    @property
    def _active(self) -> ActivePanel:
        return self.window.drawer.panel(ActivePanel)

    def _start_active(self) -> None:
        self.window.drawer.open("active")
        self._active.start()

    def _tune(self, automatic: bool) -> None:
        self.window.drawer.open("tune")
        self.window.tuner.start(automatic)

    def follow(self) -> None:
        if self.workspace.in_gesture:
            return
        actions, document = self.actions, self.workspace.document
        for task in TASKS:
            actions[task].setVisible(document.is_editable)
        for name, learner in LEARNERS.items():
            actions[f"learner_{name}"].setVisible(learner.task == document.task)
        actions[f"learner_{document.settings.formulation}"].setChecked(True)
        actions["unlimit"].setVisible(document.settings.form.is_svm and document.settings.max_pairs >= 0)
        actions["active_start"].setEnabled(document.task == "classify")
        actions["active_ask"].setEnabled(bool(document.unlabelled.any()))
        actions["active_stop"].setEnabled(document.labelled is not None)
        self._kernels.setEnabled(document.settings.form.has_kernel)
        actions[document.task].setChecked(True)
        for key, form in KERNELS.items():
            actions[f"kernel_{key}"].setChecked(form is document.settings.kernel.form)
            actions[f"kernel_{key}"].setEnabled(document.has_plane or not form.lift)
