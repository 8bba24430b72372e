"""The tabs that look into the machine. Only the one in view is asked of the engine's thread."""

from typing import Any

import numpy as np
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from svmstudio.language import phrase, tr
from svmstudio.study.inside import views_of
from svmstudio.study.inside.statements import STATEMENTS
from svmstudio.study.pictures.charts import Chart, notice
from svmstudio.ui.building import column, follow_type, tip
from svmstudio.ui.chart_view import ChartView
from svmstudio.ui.formula import Formula
from svmstudio.ui.panels.multipliers import MultiplierTable
from svmstudio.ui.panels.player import PlayerBar
from svmstudio.ui.workspace import Workspace

TABS = {
    "dual": (phrase("Dual"), phrase("The primal and the dual problem, and each point's multiplier")),
    "probe": (
        phrase("Probe"),
        phrase("A new point to drag: the kernel round it, and each support vector's share of its f(x)"),
    ),
    "line": (phrase("Your line"), phrase("Drag a line of your own, and compare it with the optimum")),
    "smo": (phrase("SMO"), phrase("The solver, one step at a time")),
    "gram": (phrase("Gram"), phrase("The Gram matrix, its eigenvalues, and the map behind the kernel")),
    "cost": (phrase("Cost"), phrase("The cost over slope and intercept, and the way down it")),
    "parts": (phrase("Model"), phrase("What the model is made of: its rules, weights, neurons or knots")),
}


class InsidePanel(QTabWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.charts = {name: ChartView(self._chart, lambda: workspace.is_compiled) for name in TABS}
        self.statement, self.multipliers, self.player = Formula(15), MultiplierTable(workspace), PlayerBar(workspace)
        self.descent_player = PlayerBar(workspace)
        follow_type(self, lambda: self.charts["dual"].setFixedHeight(round(122 * workspace.appearance.type_scale)))
        around: dict[str, tuple[list[QWidget], list[QWidget]]] = {
            "dual": ([self.statement], [self.multipliers]),
            "smo": ([self.player], []),
            "cost": ([self.descent_player], []),
        }
        for name, (title, meaning) in TABS.items():
            above, below = around.get(name, ([], []))
            page = QWidget()
            page.setLayout(column(*above, self.charts[name], *below, grow=(below or [self.charts[name]])[0], spacing=0))
            self.setTabToolTip(self.addTab(page, tr(title)), tip(tr(meaning)))
            self.charts[name].picked.connect(self._select)
        self.setDocumentMode(True)
        self.currentChanged.connect(self._ask)
        workspace.loaded.connect(self._ask)
        workspace.document_changed.connect(self._follow_document)
        workspace.frame_changed.connect(self._refresh)
        workspace.selection_changed.connect(self._refresh)
        self._source = workspace.document.source

    @property
    def name(self) -> str:
        return list(TABS)[self.currentIndex()]

    @property
    def open_player(self) -> PlayerBar | None:
        return next((each for each in (self.player, self.descent_player) if each.isVisible()), None)

    def open(self, name: str) -> None:
        self.setCurrentIndex(list(TABS).index(name))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._ask()

    def hideEvent(self, event: QHideEvent) -> None:
        if not self.isVisibleTo(self.window()):  # Not when the whole window is minimised or destroyed.
            self._workspace.look(inside=None, step=None)

    def _follow_document(self) -> None:
        settings = self._workspace.document.settings
        offered = views_of(settings.form)
        if self.name not in offered:
            self.open(offered[0])
        for index, name in enumerate(TABS):
            if self.isTabVisible(index) != (name in offered):
                self.setTabVisible(index, name in offered)
        if self.isVisible() and settings.form.is_svm:
            self.statement.show_lines(STATEMENTS[settings.formulation])

    def _ask(self) -> None:
        if self.isVisible():
            self._follow_document()
            self._workspace.look(inside=self.name, step=None, **self._handles())

    def _handles(self) -> dict[str, Any]:
        """Bring the probe, or the ends of the user's line, into view if they are not."""
        viewport, view = self._workspace.viewport, self._workspace.view
        if viewport is None or self.name not in ("probe", "line"):
            return {}
        size = np.array([viewport.width, viewport.height])
        places = {"probe": view.probe and [view.probe], "line": view.line}[self.name]
        if places and np.all(np.abs(viewport.to_pixels(np.array(places)) / size - 0.5) < 0.5):
            return {}
        first, second = map(tuple, viewport.to_data(size * np.array([[0.3, 0.42], [0.7, 0.58]])).tolist())
        return (
            {"probe": tuple(viewport.to_data(size * 0.5).tolist())}
            if self.name == "probe"
            else {"line": (first, second)}
        )

    def _refresh(self) -> None:
        if self.isVisible():
            self.charts[self.name].refresh()
            workspace = self._workspace
            if workspace.is_settled and workspace.document.source is not self._source:
                self._source = workspace.document.source
                workspace.look(**self._handles())

    def _chart(self, width: float, height: float) -> Chart:
        frame = self._workspace.frame
        if not (frame and frame.analysis and frame.insight and frame.request.view.inside == self.name):
            return notice((0, 0, width, height), "" if frame and frame.analysis else tr("There is no model yet."))
        return frame.insight.chart(np.isin(frame.analysis.document.ids, self._workspace.selection), width, height)

    def _select(self, rows: Any) -> None:
        if rows is not None:
            self._workspace.select_analysed(rows)
