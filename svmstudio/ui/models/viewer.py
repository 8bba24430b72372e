"""A model from a file, in a window of its own, so that the work in the main one stays as it is."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from svmstudio.files.models.portraits import VIEW, Portrait
from svmstudio.language import tr
from svmstudio.study.pictures.charts import Chart
from svmstudio.study.pictures.shapes import Inset
from svmstudio.ui.building import column, configured, plain_label
from svmstudio.ui.chart_view import ChartView
from svmstudio.ui.figures.layout import lay_out_legend
from svmstudio.ui.figures.spaces import class_keys, plane_with_axes
from svmstudio.ui.models.outlet import ModelOutlet, Proceed

if TYPE_CHECKING:
    from svmstudio.ui.filing import Filing


class _Outlet(ModelOutlet):
    def __init__(self, viewer: ModelViewer, filing: Filing) -> None:
        super().__init__(viewer, filing, viewer.said.setText)
        self._viewer = viewer

    def _with_model(self, title: str, proceed: Proceed) -> None:
        proceed(None, self._viewer.portrait.predictor)

    def _source(self) -> Path:
        return self._viewer.path


class ModelViewer(QDialog):
    def __init__(self, parent: QWidget, filing: Filing, path: Path, portrait: Portrait) -> None:
        super().__init__(parent)
        self.path, self.portrait = path, portrait
        configured(self, windowTitle=path.name.replace("[*]", "[*][*]"), minimumWidth=640)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        facts = configured(QFormLayout(), horizontalSpacing=14)
        for name, value in portrait.facts:
            facts.addRow(plain_label(name, "heading"), plain_label(value, wrap=True))
        analysis = portrait.analysis
        caption = tr("The points are its support vectors, the only rows that a model file keeps.")
        self.said = plain_label(wrap=True)
        self._caption = plain_label(f"{caption} {analysis.caption or ''}" if analysis else "", "quiet", wrap=True)
        self.view = configured(ChartView(self._chart), minimumHeight=240)
        buttons, outlet = QDialogButtonBox(), _Outlet(self, filing)
        self.predict = buttons.addButton(tr("Predict a file…"), QDialogButtonBox.ButtonRole.ActionRole)
        self.export = buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.ActionRole)
        self.predict.clicked.connect(lambda: outlet.predict_file())
        self.export.clicked.connect(lambda: outlet.ask())
        buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.rejected.connect(self.reject)
        self.setLayout(
            column(
                facts,
                self.view,
                self._caption,
                self.said,
                buttons,
                grow=self.view,
                spacing=10,
                margins=(18, 14, 18, 12),
            )
        )
        self.view.setVisible(analysis is not None)
        self.resize(700, 640 if analysis else 0)

    def _chart(self, width: float, height: float) -> Chart:
        analysis = self.portrait.analysis
        assert analysis is not None
        legend, tall = lay_out_legend(class_keys(analysis)[:20], width)
        area = (10, 10, width - 24, height - tall - 12)
        plane = plane_with_axes(analysis, VIEW, area, self.devicePixelRatioF())
        return Chart([*plane, Inset(legend, 0, height - tall, width, tall)])
