"""What is in view: the plot or the grid, the lift, the panels and the layers."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from svmstudio.language import phrase, tr
from svmstudio.study import comparison
from svmstudio.study.inside import views_of
from svmstudio.study.view import Camera
from svmstudio.ui.choices import change_grid, list_sweeps, toggle_grid
from svmstudio.ui.drawer import PANELS
from svmstudio.ui.menus.menu import Key, Menu
from svmstudio.ui.panels.inside import TABS, InsidePanel
from svmstudio.ui.preferences import SYSTEM, preferences
from svmstudio.ui.theme import THEMES
from svmstudio.ui.translation import LANGUAGES


class ViewMenu(Menu):
    title = phrase("&View")

    def fill(self, menu: QMenu) -> None:
        workspace, stage, drawer = self.workspace, self.window.stage, self.window.drawer
        self.add(
            menu,
            "fit",
            tr("&Fit to data"),
            lambda: stage.plot.fit(),
            "F",
            "Ctrl+0",
            iconText=tr("Fit"),
            toolTip=tr("Fit to data (F)"),
        )
        self.add(menu, "zoom_in", tr("Zoom &in"), lambda: stage.plot.hand.zoom(1.4), Key.ZoomIn, "Ctrl+=")
        self.add(menu, "zoom_out", tr("Zoom &out"), lambda: stage.plot.hand.zoom(1 / 1.4), Key.ZoomOut)
        menu.addSeparator()
        for name, panel in PANELS.items():
            toggle, meaning = partial(drawer.toggle, name), f"{tr(panel.meaning)} ({panel.key})"
            self.add(menu, name, tr(panel.title), toggle, panel.key, checkable=True, toolTip=meaning)
        inside = menu.addMenu(tr("Look inside at"))
        for name, (title, _) in TABS.items():
            self.add(inside, f"inside_{name}", tr(title), partial(self._look_inside, name))
        lift = self.add(menu, "lift", tr("3-D &lift"), self._toggle_lift, "L", checkable=True)
        lift.setToolTip(tr("The same model in three dimensions, where it is a plane (L)"))
        projected = tr("Show feature space in the lift")
        self.add(
            menu,
            "projected",
            projected,
            lambda: workspace.look(lifted=True, comparing=False, projected=not workspace.view.projected),
            checkable=True,
        )
        self.add(menu, "play", tr("&Play the lift"), stage.lift.play, "Shift+L")
        self.add(menu, "reset_camera", tr("&Reset the 3-D view"), lambda: workspace.look(camera=Camera()))
        menu.addSeparator()
        self._fill_grid(menu)
        menu.addSeparator()
        menu.addMenu(tr("La&yers")).addActions(list(stage.legend.switches.values()))
        menu.addSeparator()
        self.window.presentation.fill(self.commands, menu)
        self._offer(menu.addMenu(tr("T&heme")), "theme", {key: tr(name) for key, name in THEMES.items()})
        self._offer(menu.addMenu(tr("Languag&e")), "language", LANGUAGES)

    def _offer(self, menu: QMenu, name: str, titles: Mapping[str, str]) -> None:
        group = QActionGroup(self)
        for key, title in {SYSTEM: tr("&System"), **titles}.items():
            choose = partial(preferences().choose, name, key)
            group.addAction(self.add(menu, f"{name}_{key}", title, choose, checkable=True))
        menu.aboutToShow.connect(lambda: self.actions[f"{name}_{preferences().chosen(name, titles)}"].setChecked(True))

    def _fill_grid(self, menu: QMenu) -> None:
        workspace, meaning = self.workspace, tr("Several models side by side, on the same points (K)")
        self.add(menu, "compare", tr("&Compare"), partial(toggle_grid, workspace), "K", checkable=True, toolTip=meaning)
        sweeps = menu.addMenu(tr("S&weep"))
        sweeps.aboutToShow.connect(partial(list_sweeps, workspace, sweeps))
        for name, text, change, key in (
            ("add_plot", tr("Add a plot"), comparison.add_plot, "Shift+K"),
            ("remove_plot", tr("Remove the plot"), comparison.remove_plot, "Ctrl+Shift+K"),
            ("next_plot", tr("Choose the next plot"), comparison.choose_next, "Ctrl+K"),
        ):
            self.add(menu, name, text, partial(change_grid, workspace, change), key)

    def _toggle_lift(self) -> None:
        view = self.workspace.view
        self.workspace.look(lifted=view.comparing or not view.lifted, comparing=False)

    def _look_inside(self, name: str) -> None:
        self.window.drawer.panel(InsidePanel).open(name)
        self.window.drawer.open("inside")

    def follow(self) -> None:
        actions, view, document, drawer = self.actions, self.workspace.view, self.workspace.document, self.window.drawer
        actions["projected"].setChecked(view.projected)
        actions["lift"].setChecked(view.lifted and not view.comparing)
        actions["compare"].setChecked(view.comparing)
        for name in ("remove_plot", "next_plot"):
            actions[name].setEnabled(view.comparing and len(document.plots) > 1)
        for name in TABS:
            actions[f"inside_{name}"].setVisible(name in views_of(document.settings.form))
        if drawer.current and not PANELS[drawer.current].suits(document):
            drawer.open(None)
        for name, panel in PANELS.items():
            actions[name].setChecked(drawer.current == name)
            actions[name].setVisible(panel.suits(document))
