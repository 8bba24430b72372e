"""The strip across the window that holds a lesson's words and buttons."""

import re

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QAction, QFont, QResizeEvent
from PySide6.QtWidgets import QDockWidget, QFrame, QLabel, QMainWindow, QPushButton, QToolButton, QWidget

from svmstudio.language import tr
from svmstudio.study.lessons import Place
from svmstudio.study.notation import punctuated_latex
from svmstudio.ui.building import column, configured, plain_label, row
from svmstudio.ui.controls import ElidedLabel
from svmstudio.ui.formula import Formula
from svmstudio.ui.theme import icon

# Shares of the width.
_FORMULA, _CARD = 0.18, 0.33
_MARGIN, _GAP, _PADDING, _INSET = 12, 14, 6, 10


def _tool(action: QAction, picture: str) -> QToolButton:
    action.setIcon(icon(picture))
    return configured(QToolButton(), defaultAction=action, accessibleName=action.iconText())


class LessonBar(QDockWidget):
    def __init__(self, window: QMainWindow, actions: dict[str, QAction]) -> None:
        super().__init__(window)
        self._place: Place | None = None
        self.heading, self.count = ElidedLabel(), plain_label(name="quiet")
        self.text, self.task = plain_label(wrap=True), plain_label(wrap=True)
        self.formula, self._card, body = Formula(16), QFrame(), QFrame()
        body.setObjectName("notes")
        self._card.setObjectName("card")
        self.attempt = configured(QPushButton(), objectName="invitation")
        self.attempt.clicked.connect(actions["lesson_try"].trigger)
        self.back, self.forward = _tool(actions["lesson_previous"], "back"), _tool(actions["lesson_next"], "forward")
        self.leave, gap = _tool(actions["lesson_close"], "close"), QWidget()
        for label in (self.text, self.task):
            configured(label, alignment=Qt.AlignmentFlag.AlignTop, minimumWidth=1)
        self._buttons = row(self.attempt, gap, self.back, self.count, self.forward, self.leave, grow=gap, spacing=4)
        self._card.setLayout(
            column(self.task, self._buttons, grow=self.task, spacing=2, margins=(_INSET, 5, _INSET, 5))
        )
        self._story = QWidget()
        self._story.setLayout(column(self.heading, self.text, grow=self.text, spacing=3, margins=(0, 3, 0, 0)))
        margins = (_MARGIN, _PADDING, _MARGIN, _PADDING)
        body.setLayout(row(self._story, self.formula, self._card, grow=self._story, spacing=_GAP, margins=margins))
        configured(self, widget=body, titleBarWidget=QWidget(), features=self.DockWidgetFeature.NoDockWidgetFeatures)
        self.setAccessibleName(tr("Lesson"))
        window.addDockWidget(Qt.DockWidgetArea.TopDockWidgetArea, self)
        self.hide()

    def present(self, place: Place | None) -> None:
        """Show a step with its task or, once that is done, with what came of it."""
        self._place = place
        if place:
            step = place.step
            self.heading.setText(" › ".join(map(tr, (place.lesson.title, step.title))))
            self.count.setText(f"{place.number} / {len(place.lesson.steps)}")
            self.text.setText(_worded(step.text))
            self.task.setText(_worded(step.outcome if place.done else step.task))
            self.attempt.setText(tr("Start again") if place.done else tr("Show me"))
            self.formula.setVisible(bool(step.formula))
            self.formula.show_lines([punctuated_latex(line) for line in step.formula])
            self._fit()
        self.setVisible(place is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            QTimer.singleShot(0, self, self._fit)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            QTimer.singleShot(0, self, self._fit)

    def _fit(self) -> None:
        """Be as tall as the lesson's longest step, so that the plot keeps still from one step to the next."""
        if not self._place:
            return
        bold = QFont()
        bold.setBold(True)
        self.heading.setFont(bold)
        width, steps = self.window().width(), self._place.lesson.steps
        formula, card = round(_FORMULA * width), round(_CARD * width)
        self.formula.setFixedWidth(formula)
        self._card.setFixedWidth(card)
        story = width - 2 * _MARGIN - _GAP - card
        told = max(_height(self.text, step.text, story - (formula + _GAP) * bool(step.formula)) for step in steps)
        asked = max(_height(self.task, text, card - 2 * _INSET) for step in steps for text in (step.task, step.outcome))
        tallest = max(told + self.heading.sizeHint().height() + 6, asked + self._buttons.sizeHint().height() + 12)
        self.widget().setFixedHeight(tallest + 2 * _PADDING + 2)


def _worded(text: str) -> str:
    """Translate a text, and keep each equation and each pair of coordinates on one line."""
    return re.sub(r" = |\([^()]{1,14}\)", lambda found: found[0].replace(" ", "\u00a0"), tr(text))


def _height(label: QLabel, text: str, width: int) -> int:
    return label.fontMetrics().boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, _worded(text)).height()
