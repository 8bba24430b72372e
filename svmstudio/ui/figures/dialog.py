"""The one dialog from which every figure and animation is exported."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.ui.building import column, configured, plain_label, row
from svmstudio.ui.controls import Slider
from svmstudio.ui.figures.exporting import preview
from svmstudio.ui.figures.form import FigureForm
from svmstudio.ui.figures.options import PER_INCH, Page
from svmstudio.ui.figures.preview import Preview
from svmstudio.ui.figures.subject import Subject
from svmstudio.ui.wardrobe import dress_early

_MOMENTS = 100


class FigureDialog(QDialog):
    """It is accepted to export. It keeps its choices from one opening to the next."""

    copy_wanted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        dress_early(self)
        self.subject: Subject | None = None
        self._measure = ""
        self.form, self.preview = FigureForm(), Preview()
        self.moment = configured(Slider(_MOMENTS), accessibleName=tr("Frame to preview"), value=_MOMENTS // 2)
        self.reading, self.refusal = plain_label(name="quiet"), plain_label(name="refusal", wrap=True)
        self.copy, close = (configured(QPushButton(text), autoDefault=False) for text in (tr("&Copy"), tr("Close")))
        self.export = configured(QPushButton(tr("&Export…")), objectName="primary", default=True)
        self.form.setFixedWidth(max(340, 21 * self.fontMetrics().height()))
        picture, rest = QWidget(), QWidget()
        picture.setLayout(column(self.preview, self.moment, self.refusal, grow=self.preview))
        body = QWidget()
        body.setLayout(row(column(self.form, rest, grow=rest), picture, grow=picture, spacing=16))
        footer = row(self.reading, self.copy, close, self.export, grow=self.reading)
        self.setLayout(column(body, footer, grow=body, spacing=10, margins=(14, 14, 14, 12)))
        self.refusal.hide()
        self.setWindowTitle(tr("Export a figure"))
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.resize(min(1100, parent.width() - 40), min(640, parent.height() - 40))
        self.form.changed.connect(self._follow)
        self.moment.valueChanged.connect(self._follow)
        self.preview.resized.connect(lambda: None if self.refusal.text() else self._follow())
        self.preview.answered.connect(self._answered)
        self.copy.clicked.connect(self.copy_wanted)
        self.export.clicked.connect(self.accept)
        close.clicked.connect(self.reject)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self.preview.clear()

    def _follow(self) -> None:
        if not (self.subject and self.isVisible()):
            return
        self.moment.setVisible(self.form.moving)
        try:
            order = self.form.order()
            page = order.page(self.form.suffix)
        except InputError as error:
            self.preview.clear()
            self._answered(str(error))
            return
        self.form.show_automatic(page)
        self._measure = self._measured(page)
        self.reading.setText(tr("Drawing…"))
        self._allow(True)
        share = min(room / side for room, side in zip(self.preview.room, page.inches, strict=True))
        shown = replace(page, pixels=(max(1, round(page.inches[0] * share)), max(1, round(page.inches[1] * share))))
        self.preview.ask(partial(preview, self.subject, order, shown, self.moment.value() / _MOMENTS), page.look)

    @staticmethod
    def _measured(page: Page) -> str:
        width, height = (side * PER_INCH["mm"] for side in page.inches)
        return tr(
            "{across:,} × {down:,} pixels, {width:.0f} × {height:.0f} mm",
            across=page.pixels[0],
            down=page.pixels[1],
            width=width,
            height=height,
        )

    def _answered(self, refusal: str) -> None:
        self.reading.setText("" if refusal else self._measure)
        self.refusal.setText(refusal)
        self.refusal.setVisible(bool(refusal))
        self._allow(not refusal)

    def _allow(self, allowed: bool) -> None:
        self.export.setEnabled(allowed)
        self.copy.setEnabled(allowed and not self.form.moving)
