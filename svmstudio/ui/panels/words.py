"""A message to type, with the model's answer and the words behind it."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.dataset import text_columns
from svmstudio.study.document import Document
from svmstudio.study.notation import number
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import Chart
from svmstudio.study.table_document import TableDocument
from svmstudio.ui.building import column, configured, follow_type, plain_label
from svmstudio.ui.chart_view import ChartView
from svmstudio.ui.controls import Choice, ElidedLabel
from svmstudio.ui.workspace import Workspace

if TYPE_CHECKING:
    from svmstudio.study.learning.explanation import Explanation
    from svmstudio.study.learning.words import Vocabulary
    from svmstudio.study.live.analysis import Analysis


class WordsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._feature = workspace, 0
        self._borrowed: tuple[object, int] | None = None  # The source and the row that the message came from.
        self._explained: object = None
        self._vocabulary: Vocabulary | None = None
        self._sides: Any = None
        self.explanation: Explanation | None = None
        self.columns = Choice(tr("Column of text"), self._choose)
        self.message = configured(QPlainTextEdit(), tabChangesFocus=True, accessibleName=tr("Message"))
        self.message.setPlaceholderText(tr("Type a message, or select a row."))
        follow_type(self, lambda: self.message.setFixedHeight(4 * self.fontMetrics().lineSpacing() + 12))
        self.answer, self.unknown = (configured(ElidedLabel(), objectName=name) for name in ("title", "quiet"))
        self.method, self.weights = (plain_label(name="quiet", wrap=True) for _ in range(2))
        self.pulls, self.extremes = (
            configured(ChartView(c), minimumHeight=60, focusPolicy=Qt.FocusPolicy.NoFocus)
            for c in (self._pulls, self._extremes)
        )
        heading = plain_label(tr("The model's weightiest words"), "heading")
        heading.setContentsMargins(0, 6, 0, 0)
        parts = self.columns, self.message, self.answer, self.method, self.pulls, self.unknown
        self.setLayout(column(*parts, heading, self.weights, self.extremes, margins=(10, 8, 12, 8)))
        self.setFocusProxy(self.message)
        self.message.textChanged.connect(self._follow)
        workspace.frame_changed.connect(self._follow)
        workspace.document_changed.connect(self._follow)
        workspace.selection_changed.connect(self._borrow)

    @staticmethod
    def suits(document: Document) -> bool:
        return isinstance(document, TableDocument) and bool(text_columns(document.dataset.features))

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
        self._borrow()
        if not event.spontaneous():
            self.message.setFocus()

    def _choose(self, feature: int) -> None:
        self._feature = feature
        self._follow()
        self._borrow()

    def _borrow(self) -> None:
        """Show the text of the one selected row. Undo, in the box, brings back what was typed."""
        document, rows = self._workspace.document, self._workspace.selected_rows()
        if self.isVisible() and len(rows) == 1 and isinstance(document, TableDocument) and self.suits(document):
            self._borrowed = document.source, int(rows[0])
            self.message.selectAll()
            self.message.insertPlainText(str(document.dataset.X[rows[0], self._column(document)]))

    def _column(self, document: TableDocument) -> int:
        offered = text_columns(document.dataset.features)
        return self._feature if self._feature in offered else offered[0]

    def _follow(self) -> None:
        analysis, text = self._workspace.analysis, self.message.toPlainText()
        asked = analysis, text, self._feature, self._borrowed
        if not self.isVisible() or asked == self._explained:
            return
        self._explained, self.explanation = asked, None
        for label in (self.answer, self.method, self.unknown, self.weights):
            label.setText("")
        self.columns.setVisible(self.columns.count() > 1)
        if analysis and analysis.fit.finished and self.suits(analysis.document):
            try:
                self._explain(analysis, text)
            except InputError as error:
                self.method.setText(str(error))
        else:
            self.method.setText(tr("There is no finished model yet."))
        self.extremes.setVisible(bool(self.explanation and self.explanation.is_exact))
        self.pulls.refresh()
        self.extremes.refresh()

    def _explain(self, analysis: Analysis, text: str) -> None:
        from svmstudio.study.learning.explanation import explain
        from svmstudio.study.pictures.words import Side

        document = analysis.document
        assert isinstance(document, TableDocument)
        data, feature = document.dataset, self._column(document)
        self.columns.offer([(k, data.features[k].name) for k in text_columns(data.features)], feature)
        self.columns.setVisible(self.columns.count() > 1)
        self._vocabulary = next(each for each in document.preparation().vocabularies if each.feature == feature)
        row = self._borrowed[1] if self._borrowed and self._borrowed[0] is document.source else None
        predictor = document.predictor(analysis.fit)
        self.explanation = found = explain(predictor, self._vocabulary, text, None if row is None else data.X[row])
        if found.sides:
            labels = [predictor.classes[k] for k in found.sides]
            self._sides = [Side(str(name), style.class_colour(document.classes.index(name))) for name in labels]
            answer = tr("{label}, with f(x) = {f}", label=found.answer, f=number(found.f))
        elif document.task == "regress":
            self._sides = [Side(tr("lower"), style.ALERT), Side(tr("higher"), style.DEEP)]
            answer = f"{document.target} = {number(found.f)}"
        else:
            self._sides = [Side(tr("outlier"), style.ALERT), Side(tr("usual"), style.DEEP)]
            answer = tr("{label}, with f(x) = {f}", label=self._sides[found.f >= 0].name, f=number(found.f))
        self.weights.setText(
            tr("Their weights in w, whatever the message.")
            if found.is_exact
            else tr("Only a linear model gives each word one weight. Choose the linear kernel to see them.")
        )
        if text.strip():
            self.answer.setText(answer)
            self.method.setText(" ".join(self._remarks(found, len(predictor.classes), len(data.features), row)))
            if found.unknown:
                self.unknown.setText(tr("Never seen in training: {words}", words=", ".join(found.unknown[:30])))

    def _remarks(self, found: Explanation, classes: int, features: int, row: int | None) -> list[str]:
        remarks = []
        if classes > 2:
            names = {"second": self._sides[0].name, "first": self._sides[1].name}
            remarks.append(tr("Here f sets {first} against {second}, which came next.", **names))
        if not found.words:
            remarks.append(tr("The model knows none of these words, and answers as it does to an empty text."))
        elif found.is_exact:
            parts = {"words": number(found.f - found.rest), "rest": number(found.rest)}
            remarks.append(tr("Each word's exact part of f. Together they give {words}, and the rest {rest}.", **parts))
        else:
            remarks.append(tr("Each bar is f, less f with that word left out. They do not add up to f."))
        if found.untried:
            remarks.append(tr("Only the {count} words of greatest TF-IDF were tried.", count=len(found.words)))
        if features > 1 and row is None:
            remarks.append(tr("The other columns are taken as gaps."))
        elif features > 1 and row is not None:
            remarks.append(tr("The other columns are those of row {number:,}.", number=row + 1))
        return remarks

    def _pulls(self, width: float, height: float) -> Chart:
        from svmstudio.study.pictures.words import pulls

        words = self.explanation.words if self.explanation else []
        return Chart(pulls((0, 0, width, height), words, self._sides) if words else [])

    def _extremes(self, width: float, height: float) -> Chart:
        from svmstudio.study.learning.explanation import weightiest
        from svmstudio.study.pictures.words import extremes, lines_in

        if not (self.explanation and self._vocabulary) or self.explanation.normal is None:
            return Chart([])
        lists = weightiest(self._vocabulary, self.explanation.normal, lines_in(height))
        return Chart(extremes((0, 0, width, height), lists, self._sides))
