"""Active learning: the buttons that spend labels, and what the labels have bought."""

from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar, QPushButton, QWidget

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.document import Document
from svmstudio.study.learning import active
from svmstudio.study.pictures.active import active_chart
from svmstudio.study.pictures.charts import Chart, notice
from svmstudio.ui.background import Background
from svmstudio.ui.building import column, configured, plain_label, row, tip
from svmstudio.ui.chart_view import ChartView
from svmstudio.ui.workspace import Workspace


def _subject(document: Document) -> tuple[object, ...]:
    """Return what the trials depend on. The document is kept with it, so that no id is used again."""
    arrays = document.X if not document.is_editable else document.points, document.labels, document.weights
    values = document.settings, document.scaling, document.class_weights, document.balanced
    return *map(id, (*arrays, document.held_out)), *values


class ActivePanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._seed, self._owed = workspace, 0, 0
        self._tried: Document | None = None
        self._traced: Document | None = None
        self.curves: active.Curves | InputError | None = None
        self.own = np.empty((0, 2))
        self.trials, self.tracing = Background(self), Background(self)
        self.begin, self.stop = QPushButton(), QPushButton(tr("Show all"))
        self.ask = configured(QPushButton(tr("Ask its label")), objectName="invitation", autoRepeat=True)
        self.begin.setToolTip(tip(tr("Hide all labels but two of each class. None is lost.")))
        self.ask.setToolTip(tip(tr("Pay for the label of the ringed point, the one nearest the boundary.")))
        self.stop.setToolTip(tip(tr("End active learning, and train on every label again.")))
        self.progress = configured(QProgressBar(), textVisible=False, maximumHeight=4, visible=False)
        self.view, self.summary = ChartView(self._chart), plain_label(wrap=True)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        buttons = row(self.begin, self.ask, self.stop, margins=(10, 8, 12, 6))
        footer = column(self.summary, margins=(10, 4, 12, 8))
        self.setLayout(column(buttons, self.progress, self.view, footer, grow=self.view, spacing=0))
        self.begin.clicked.connect(self.start)
        self.ask.clicked.connect(self.spend)
        self.stop.clicked.connect(self.stop_hiding)
        self.trials.progressed.connect(lambda count, _: self.progress.setValue(100 * count // active.SEEDS))
        self.trials.finished.connect(self._take_curves)
        self.tracing.finished.connect(self._take_own)
        workspace.frame_changed.connect(self._follow)

    @staticmethod
    def suits(document: Document) -> bool:
        return document.task == "classify"

    def stop_hiding(self) -> None:
        self._workspace.edit(replace(self._workspace.document, labelled=None), tr("Show all labels"))

    def start(self) -> None:
        """Begin, or begin again from other labels."""
        document = self._workspace.document
        self._seed = 0 if document.labelled is None else self._seed + 1
        try:
            self._workspace.edit(active.begin(document, self._seed), tr("Hide the labels"))
        except InputError as error:
            self._workspace.refused.emit(str(error))

    def spend(self) -> None:
        """Label the ringed point. A click that comes before the model has caught up is kept for it."""
        self._owed += 1
        self._pay()

    def _pay(self) -> None:
        workspace = self._workspace
        if self._owed and workspace.is_settled:
            query = workspace.analysis and workspace.analysis.query
            self._owed = 0 if query is None else self._owed - 1
            if query is not None:
                workspace.edit(workspace.document.reveal(np.array([query])), tr("Ask its label"))

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.trials.is_busy or self.tracing.is_busy:
            self._tried = self._traced = None
        self.trials.cancel()
        self.tracing.cancel()

    def _follow(self) -> None:
        self._pay()
        if not self.isVisible():
            return
        workspace, document = self._workspace, self._workspace.document
        self.begin.setText(tr("Start") if document.labelled is None else tr("Restart"))
        self.ask.setEnabled(bool(document.unlabelled.any()))
        self.stop.setEnabled(document.labelled is not None)
        at_rest = workspace.is_settled and not workspace.in_gesture
        if self._tried is None or _subject(self._tried) != _subject(document):
            self.trials.cancel()
            self._tried, self.curves = document if at_rest else None, None
            if at_rest:
                self.trials.start(lambda report: active.Trials(document).curves(report=report))
        if at_rest and self._traced is not document:
            self._traced = document
            self.tracing.start(lambda report: active.Trials(document).own(report))
        self._show()

    def _take_curves(self, curves: Any) -> None:
        self.curves = curves
        self._show()

    def _take_own(self, own: Any) -> None:
        self.own = np.empty((0, 2)) if isinstance(own, InputError) else own
        self._show()

    def _show(self) -> None:
        curves = self.curves
        self.progress.setVisible(self.trials.is_busy)
        self.summary.setText(
            tr(
                "With {count} labels, the nearest point gives {nearest:.1%}, and picking at random {random:.1%}.",
                count=int(curves.counts[-1]),
                nearest=curves.nearest[:, -1].mean(),
                random=curves.random[:, -1].mean(),
            )
            if isinstance(curves, active.Curves)
            else ""
        )
        self.view.refresh()

    def _chart(self, width: float, height: float) -> Chart:
        area = (0, 0, width, height)
        if isinstance(self.curves, active.Curves):
            return active_chart(self.curves, self.own, area)
        return notice(area, str(self.curves or tr("Trying both ways of picking…")))
