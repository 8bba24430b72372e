"""What is done to the rows before the machine sees them, and how many are kept back as a test."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from svmstudio.language import counted, phrase, tr
from svmstudio.study.document import Document
from svmstudio.study.table_document import TableDocument
from svmstudio.ui.building import column, plain_label, tip
from svmstudio.ui.choices import prepare_again
from svmstudio.ui.controls import Choice
from svmstudio.ui.workspace import Workspace

_SCALES = {
    "auto": phrase("Automatic"),
    "standard": phrase("Standardise"),
    "log": phrase("Logarithm"),
    "range": phrase("To [−1, 1]"),
    "none": phrase("None"),
}
_COMPONENTS = (2, 3, 5, 10, 20, 30, 50, 100, 150, 300)


class PreparationPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._offered_for: object = None  # The source of the data.
        self.scales = Choice(tr("Scaling"), self._scale)
        self.scales.setToolTip(
            tip(
                tr(
                    "Automatic standardises numbers, gives pixels one common scale and keeps sparse data sparse. "
                    "Gaps are filled, categories coded and words weighted by TF-IDF in every case."
                )
            )
        )
        self.components = Choice(tr("PCA"), lambda count: self._plan(pca=count))
        self.components.setToolTip(tip(tr("Keep only the directions of greatest variance.")))
        self.whiten = QCheckBox(tr("Whiten the components"))
        self.whiten.clicked.connect(lambda on: self._plan(whiten=on))
        self.tested = Choice(
            tr("Test set"),
            lambda share: prepare_again(self._workspace, lambda d: d.hold_out(share / 100), tr("Change the test set")),
        )
        self.tested.setToolTip(
            tip(tr("Rows drawn pale, which take no part in training or tuning, and so give a fair score."))
        )
        self._form = form = QFormLayout()
        form.setVerticalSpacing(5)
        for name, widget in ((tr("Test set"), self.tested), (tr("Scaling"), self.scales), (tr("PCA"), self.components)):
            form.addRow(name, widget)
        form.addRow(self.whiten)
        self.setLayout(column(plain_label(tr("Preparation"), "heading"), form))
        workspace.document_changed.connect(self.follow)

    def _plan(self, **changes: Any) -> None:
        def change(document: Document) -> Document:
            assert isinstance(document, TableDocument)
            return document.with_plan(replace(document.plan, **changes))

        prepare_again(self._workspace, change, tr("Change the preparation"))

    def _scale(self, name: str) -> None:
        if self._workspace.document.is_editable:
            prepare_again(
                self._workspace,
                lambda document: replace(document, standardise=name != "none").derive(),
                tr("Change the scaling"),
            )
        else:
            self._plan(scale=name)

    def follow(self) -> None:
        document = self._workspace.document
        # Points that were drawn need no preparing. Once offered, the controls stay, so that a choice can be reversed.
        drawn = document.columns == (("x", "y") if document.task == "regress" else Document.columns)
        if document.standardise or not drawn or document.held_out.any():
            self._offered_for = document.source
        self.setVisible(document.source is self._offered_for)
        if self.isHidden():
            return
        plan, table = document.preparation_plan, isinstance(document, TableDocument)
        self.scales.offer(
            [(key, tr(text)) for key, text in _SCALES.items() if table or key in ("standard", "none")], plan.scale
        )
        held = int(document.held_out.sum())
        share = min(
            (0, 10, 20, 30, 50),
            key=lambda each: abs(each * len(document) - 100 * held) + 1e9 * (bool(held) and not each),
        )
        self.tested.offer(
            [
                (
                    each,
                    counted(held, "{count:,} row", "{count:,} rows")
                    if each == share and held
                    else tr("{share}%", share=each)
                    if each
                    else tr("None"),
                )
                for each in (0, 10, 20, 30, 50)
            ],
            share,
        )
        self._form.setRowVisible(self.components, table)
        self._form.setRowVisible(self.whiten, plan.pca is not None)
        self.whiten.setChecked(plan.whiten)
        if isinstance(document, TableDocument):
            most = min(
                document.ready.preparation.full_width - bool(document.ready.preparation.vocabularies),
                len(document) - held - 1,
            )
            counts = sorted({count for count in _COMPONENTS if count <= most} | {plan.pca or 0} - {0})
            self.components.offer(
                [(None, tr("None")), *((count, tr("{count} components", count=count)) for count in counts)], plan.pca
            )
