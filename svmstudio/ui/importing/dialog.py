"""A preview of how a file was read, in which the user can correct it."""

import threading
from dataclasses import replace
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFrame, QScrollArea, QWidget

from svmstudio.errors import InputError
from svmstudio.files.datasets import (
    FileReport,
    Outline,
    Pasted,
    ReadOptions,
    Source,
    read_outline,
    read_report,
    require_features,
)
from svmstudio.files.opening import without_options
from svmstudio.language import tr
from svmstudio.ui.building import column, configured, plain_label, row
from svmstudio.ui.controls import ElidedLabel
from svmstudio.ui.importing.form import ImportForm
from svmstudio.ui.importing.tables import ColumnsTable, RowsTable
from svmstudio.ui.turns import short_turns
from svmstudio.ui.wardrobe import dress_early

_RENAMING = ("separator", "header", "sheet", "encoding")  # After a change of these, the columns are others.
_SHOWN_CLASSES = 8

Outcome = tuple[Outline | None, Exception | None]


def _read(source: Source, options: ReadOptions, fault: Exception | None) -> Outcome:
    """Return a report, or else the fault and as much as can be shown in spite of it. Runs off the window's thread."""
    try:
        if fault is None:
            return read_report(source, options), None
    except Exception as error:
        fault = error
    for attempt in (options, replace(options, sheet=None)):  # An empty sheet must not hide the list of sheets.
        try:
            outline = read_outline(source, attempt)
        except Exception:
            if options.sheet is None:
                break
        else:
            return (outline if attempt is options else replace(outline, first_rows=(), columns=())), fault
    return None, fault


class ImportDialog(QDialog):
    """Call `open()`. If the user accepts, `chosen` carries the dataset. The dialog deletes itself once closed."""

    chosen = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        source: Source,
        report_or_error: FileReport | InputError,
        options: ReadOptions | None = None,
    ) -> None:
        """`options` are those that gave the error; a report knows its own."""
        super().__init__(parent)
        dress_early(self)
        configured(self, windowTitle=tr("Open data"), windowModality=Qt.WindowModality.WindowModal)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._source = source
        self.options = report_or_error.asked if isinstance(report_or_error, FileReport) else options or ReadOptions()
        self.report: FileReport | None = None
        self._reading: ReadOptions | None = None  # What the one running thread was asked for.
        self._accept_when_read = False
        self._outcomes: SimpleQueue[Outcome] = SimpleQueue()
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._collect)
        self._build()
        if isinstance(report_or_error, FileReport):
            self._show(report_or_error, None)
        else:
            self._show(None, report_or_error)
            self._start(report_or_error)

    @property
    def busy(self) -> bool:
        return self._reading is not None

    def _build(self) -> None:
        title = configured(ElidedLabel(), text=self._source.name, objectName="title")
        self.summary, self._status = configured(ElidedLabel(), objectName="quiet"), plain_label(name="quiet")
        self.form, self.columns, self.rows = ImportForm(), ColumnsTable(), RowsTable()
        self.fault = plain_label(name="refusal", wrap=True)
        self.notes = configured(plain_label(name="quiet", wrap=True), alignment=Qt.AlignmentFlag.AlignTop)
        for label in (self.fault, self.notes):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._notes_heading = plain_label(tr("Notes"), "heading")
        self._notes_heading.setContentsMargins(0, 12, 0, 0)
        notes = configured(QScrollArea(), widget=self.notes, widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
        configured(
            notes, horizontalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff, focusPolicy=Qt.FocusPolicy.NoFocus
        )
        notes.setFixedWidth(self.form.width())
        for surface in (notes.viewport(), self.notes):
            surface.setAutoFillBackground(False)
        buttons = QDialogButtonBox()
        self.cancel_button = buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        configured(self.cancel_button, minimumWidth=84)
        self.open_button = buttons.addButton(tr("Open"), QDialogButtonBox.ButtonRole.AcceptRole)
        configured(self.open_button, default=True, objectName="primary", minimumWidth=84)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.form.changed.connect(self._change)
        self.columns.role_picked.connect(self._give_role)

        tables = column(plain_label(tr("Columns"), "heading"), spacing=6)
        tables.addWidget(self.columns, 3)
        tables.addSpacing(6)
        tables.addWidget(plain_label(tr("First rows"), "heading"))
        tables.addWidget(self.rows, 2)
        middle = row(column(self.form, self._notes_heading, notes, grow=notes, spacing=7), spacing=18)
        middle.addLayout(tables, 1)
        whole = column(column(title, self.summary, spacing=2), self.fault, spacing=12, margins=(18, 14, 18, 14))
        whole.addLayout(middle, 1)
        whole.addLayout(row(self._status, buttons, grow=self._status))
        self.setLayout(whole)
        room = self.screen().availableSize()
        self.resize(min(1080, room.width() - 40), min(640, room.height() - 60))
        self.open_button.setFocus()

    def _change(self, field: str, value: Any) -> None:
        options = replace(self.options, **{field: value})
        if options == self.options:
            return
        if field in _RENAMING:
            options = replace(options, target=None, ignore=(), roles={})
        elif field == "target":
            roles = {name: role for name, role in options.roles.items() if name != value}
            options = replace(options, task=None, roles=roles, ignore=tuple(n for n in options.ignore if n != value))
        self._ask(options)

    def _give_role(self, names: list[str], role: Any) -> None:
        if role == "target":
            self._change("target", names[0])
            return
        # The target stays what it is, though the guess might now fall elsewhere.
        options, given = self.options, set(names)
        target = self.report.dataset.target if self.report else options.target
        ignore = tuple(name for name in options.ignore if name not in given)
        roles = {**options.roles, **dict.fromkeys(names, role)}
        self._ask(replace(options, target=None if target in given else target, ignore=ignore, roles=roles))

    def _ask(self, options: ReadOptions) -> None:
        self.options, self._accept_when_read = options, False
        if not self.busy:
            self._start()

    def _start(self, fault: Exception | None = None) -> None:
        self._reading = self.options
        self._status.setText(tr("Reading…"))
        # The thread holds nothing of the dialog, which may be gone before it ends.
        outcomes, job = self._outcomes, (self._source, self.options, fault)

        def work() -> None:
            with short_turns():
                outcomes.put(_read(*job))

        threading.Thread(target=work, name="svmstudio-preview", daemon=True).start()
        self._timer.start()

    def _collect(self) -> None:
        if self._outcomes.empty():
            return
        outcome = self._outcomes.get()
        if self._reading is not self.options:
            self._start()
            return
        self._timer.stop()
        self._reading = None
        self._status.clear()
        self._show(*outcome)
        if self._accept_when_read:
            self.accept()

    def _show(self, outline: Outline | None, fault: Exception | None) -> None:
        self.report = outline if isinstance(outline, FileReport) else None
        if self.report:
            try:
                require_features(self.report.dataset)
            except InputError as error:
                fault = error
        elif outline:
            roles: dict[Any, Any] = {**self.options.roles}
            roles[self.options.target] = "target"
            outline = replace(outline, columns=tuple(c._replace(role=roles.get(c.name)) for c in outline.columns))
        if fault and self.focusWidget() is self.open_button:
            self.columns.setFocus()  # Or it would pass to Cancel, where Enter would close the dialog.
        self.fault.setText(_wording(fault) if fault else "")
        self.fault.setVisible(fault is not None)
        self.open_button.setEnabled(fault is None)
        self.summary.setText(_summary(self.report) if self.report else tr("Not read yet"))
        notes = self.report.dataset.notes if self.report else ()
        self.notes.setText("\n\n".join(map(without_options, notes)))
        self._notes_heading.setVisible(bool(notes))
        self.form.show_options(self.options, outline, isinstance(self._source, Pasted))
        self.columns.show_outline(outline)
        self.rows.show_outline(outline)
        if isinstance(fault, InputError):
            self.columns.point_at(fault.values.get("column"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt would press Cancel, or nothing, while Open awaits the reading that mends a fault.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.accept()
        else:
            super().keyPressEvent(event)

    def accept(self) -> None:
        self._accept_when_read = self.busy
        if not self.busy and self.report and self.open_button.isEnabled():
            dataset = self.report.dataset
            super().accept()
            self.chosen.emit(dataset)

    def done(self, result: int) -> None:
        self._timer.stop()
        super().done(result)


def _wording(fault: Exception) -> str:
    if not isinstance(fault, InputError):
        return tr("This failed: {cause}", cause=repr(fault))
    return without_options(tr(fault.template)).format(**fault.values)


def _summary(report: FileReport) -> str:
    parts = [report.size(), tr(report.format)]
    if counts := report.class_counts():
        each = ", ".join(f"{label} ({count:,})" for label, count in counts.items())
        many = len(counts) > _SHOWN_CLASSES
        parts.append(tr("{count:,} classes", count=len(counts)) if many else tr("classes {names}", names=each))
    return "  ·  ".join(parts)
