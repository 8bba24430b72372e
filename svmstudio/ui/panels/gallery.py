"""The images with the model's answers, and its support vectors, a page at a time."""

from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QToolButton, QWidget

from svmstudio.language import tr
from svmstudio.study.document import Document
from svmstudio.study.pictures.charts import Chart, notice
from svmstudio.study.pictures.gallery import Album, Subject
from svmstudio.study.table_document import TableDocument
from svmstudio.ui.building import column, configured, plain_label, row, tip
from svmstudio.ui.chart_view import ChartView
from svmstudio.ui.controls import Choice
from svmstudio.ui.theme import icon
from svmstudio.ui.workspace import Workspace

_NOTCH = 120
_TURNS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_PageDown: 1, Qt.Key.Key_Right: 1}


class GalleryPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._wanted: Subject = "test"
        self._wheel = 0
        self.album: Album | None = None
        self.page = 0
        self.subjects = Choice(tr("Images to show"), self._choose)
        self.back = self._button("back", tr("Previous page"), -1)
        self.forward = self._button("forward", tr("Next page"), 1)
        self.place = plain_label(name="quiet")
        self.view = configured(ChartView(self._chart), mouseTracking=True, focusPolicy=Qt.FocusPolicy.StrongFocus)
        self.view.setAccessibleName(tr("Gallery"))
        header = row(self.subjects, self.back, self.place, self.forward, grow=self.subjects, margins=(10, 6, 10, 4))
        self.setLayout(column(header, self.view, spacing=0))
        self.view.picked.connect(self._select)
        self.view.hovered.connect(self._hover)
        workspace.frame_changed.connect(self._follow)
        workspace.document_changed.connect(self._follow)
        workspace.selection_changed.connect(self.view.refresh)
        workspace.loaded.connect(self._restart)

    @staticmethod
    def suits(document: Document) -> bool:
        return isinstance(document, TableDocument) and document.image is not None

    def _button(self, name: str, text: str, step: int) -> QToolButton:
        button = configured(QToolButton(), icon=icon(name), toolTip=text, accessibleName=text, autoRaise=True)
        button.clicked.connect(lambda: self._turn(step))
        return button

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._turn(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _TURNS:
            self._turn(_TURNS[event.key()])
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y()  # A touchpad sends a notch in many small parts.
        notches = int(self._wheel / _NOTCH)
        self._wheel -= notches * _NOTCH
        self._turn(-notches)

    def _restart(self) -> None:
        self._choose(self._wanted)

    def _choose(self, subject: Subject) -> None:
        self._wanted, self.page = subject, 0
        self._follow()

    def _follow(self) -> None:
        analysis, album, self.album = self._workspace.analysis, self.album, None
        if not self.isVisible():
            return
        if analysis and analysis.fit.finished and self.suits(analysis.document):
            offered: dict[Subject, str] = {"test": tr("Test images")} if analysis.document.held_out.any() else {}
            offered["training"] = tr("Training images")
            if len(analysis.support):
                offered["support"] = tr("Support vectors")
            subject = self._wanted if self._wanted in offered else next(iter(offered))
            self.subjects.offer(offered.items(), subject)
            same = album and album.analysis is analysis and album.subject == subject
            self.album = album if same else Album.of(analysis, subject)
        self._turn(0)

    def _turn(self, step: int) -> None:
        pages = self.album.pages(*self.view.room) if self.album else 1
        self.page = min(max(self.page + step, 0), pages - 1)
        self.place.setText(f"{self.page + 1} / {pages}")
        self.back.setEnabled(self.page > 0)
        self.forward.setEnabled(self.page < pages - 1)
        self.view.refresh()

    def _chart(self, width: float, height: float) -> Chart:
        if not self.album:
            return notice((0, 0, width, height), tr("There is no finished model yet."))
        selected = np.isin(self.album.document.ids, self._workspace.selection)
        return self.album.chart((0, 0, width, height), self.page, selected)

    def _select(self, rows: Any) -> None:
        self._workspace.select_analysed(np.empty(0, np.int64) if rows is None else rows)

    def _hover(self, rows: Any) -> None:
        self.view.setToolTip(tip(self.album.describe(int(rows[0]))) if self.album and rows is not None else "")
