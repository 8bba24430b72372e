"""How well the model does, in charts that share their selection with the plot."""

from typing import Any

import numpy as np
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from svmstudio.language import tr
from svmstudio.study.pictures.charts import Chart, notice
from svmstudio.ui.building import column, plain_label, row
from svmstudio.ui.chart_view import ChartView
from svmstudio.ui.controls import Choice
from svmstudio.ui.workspace import Workspace


class ScoresPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._wanted = workspace, "test"
        self.rows = Choice(tr("Rows to score"), self._choose)
        self.view = ChartView(self._chart, lambda: workspace.is_compiled)
        header = row(plain_label(tr("Scored on")), self.rows, grow=self.rows, margins=(10, 6, 12, 6))
        self.setLayout(column(header, self.view, spacing=0))
        self.view.setAccessibleName(tr("Scores"))
        self.view.setToolTip(tr("Click or drag a box to select rows."))
        self.view.picked.connect(self._select)
        workspace.frame_changed.connect(self._follow)
        workspace.selection_changed.connect(self.view.refresh)
        workspace.loaded.connect(self._ask)

    def showEvent(self, event: QShowEvent) -> None:
        self._ask()

    def _ask(self) -> None:
        self._choose(self._wanted)

    def hideEvent(self, event: QHideEvent) -> None:
        if not self.isVisibleTo(self.window()):
            self._workspace.look(scored=None)

    def _choose(self, rows: str) -> None:
        self._wanted = rows
        self._workspace.look(scored=rows if self.isVisible() else None)

    def _follow(self) -> None:
        if self.isVisible():
            tested = bool(self._workspace.document.held_out.any())
            offered = [("test", tr("Held-out test rows"))] * tested + [("training", tr("Training rows"))]
            self.rows.offer(offered, self._wanted if tested else "training")
            self.view.refresh()

    def _chart(self, width: float, height: float) -> Chart:
        workspace = self._workspace
        if not (workspace.frame and workspace.frame.scores):
            return notice((0, 0, width, height), tr("There is no finished model to score yet."))
        from svmstudio.study.pictures.scores import scores_chart

        scores = workspace.frame.scores
        return scores_chart(scores, np.isin(scores.analysis.document.ids, workspace.selection), width, height)

    def _select(self, rows: Any) -> None:
        self._workspace.select_analysed(np.empty(0, np.int64) if rows is None else rows)
