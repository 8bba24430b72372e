"""Small widgets that the panels are made of."""

import math
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QSlider,
    QStyle,
    QWidget,
)

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.notation import number, read_number
from svmstudio.study.parameters import Parameter
from svmstudio.ui.building import configured, follow_type, plain_label, tip
from svmstudio.ui.workspace import Workspace


class ElidedLabel(QLabel):
    """One line of plain text that gives way, rather than widen the window."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawText(self.rect(), int(self.alignment()), text)


class Slider(QSlider):
    """A slider whose handle comes to the pointer."""

    def __init__(self, steps: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        configured(self, maximum=steps, pageStep=max(1, steps // 10))
        self.setSingleStep(max(1, steps // 100))

    def show_position(self, position: int) -> None:
        with QSignalBlocker(self):
            self.setValue(position)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        if abs(self._value_at(event) - self.value()) * self.width() > 8 * self.maximum():
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.setValue(self._value_at(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def _value_at(self, event: QMouseEvent) -> int:
        return QStyle.sliderValueFromPosition(0, self.maximum(), round(event.position().x()) - 8, self.width() - 16)


class Choice(QComboBox):
    """A list whose items have keys, and which reports only the user's own picks."""

    def __init__(self, name: str, picked: Callable[[Any], None]) -> None:
        super().__init__()
        configured(self, accessibleName=name, maxVisibleItems=20, minimumContentsLength=8)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._items: list[tuple[Any, str]] = []
        self.activated.connect(lambda index: picked(self._items[index][0]))

    def offer(self, items: Iterable[tuple[Any, str]], current: Any) -> bool:
        """Show these (key, text) items; return whether they are new."""
        items = list(items)
        changed = items != self._items
        if changed:
            self._items = items
            self.clear()
            self.addItems([text for _, text in items])
        self.setCurrentIndex(next((k for k, (key, _) in enumerate(items) if key == current), -1))
        return changed


class ParameterRow(QWidget):
    """A number of the document, with a slider and a box to type in. One drag is one step of the history."""

    def __init__(self, workspace: Workspace, parameter: Parameter, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._parameter = workspace, parameter
        self._low, self._high = parameter.low, parameter.high
        self._value: float | None = math.nan
        self._step_name = tr("Change {name}", name=tr(parameter.symbol))
        self.setToolTip(tip(tr(parameter.meaning)))
        self.slider = Slider(self._steps())
        self.entry = QLineEdit(alignment=Qt.AlignmentFlag.AlignRight)
        follow_type(self, lambda: self.entry.setFixedWidth(self.fontMetrics().horizontalAdvance("0.000000") + 16))
        self.fault = plain_label(name="fault", wrap=True)
        self.fault.hide()
        name = plain_label(tr(parameter.symbol))
        follow_type(name, lambda: name.setMinimumWidth(name.fontMetrics().horizontalAdvance(tr("Degree"))))
        grid = configured(QGridLayout(self), horizontalSpacing=6, verticalSpacing=2)
        grid.setContentsMargins(0, 0, 0, 0)
        for column, widget in enumerate((name, self.slider, self.entry)):
            widget.setAccessibleName(tr(parameter.symbol))
            grid.addWidget(widget, 0, column)
        grid.addWidget(self.fault, 1, 0, 1, 3)
        self.slider.valueChanged.connect(self._slid)
        self.slider.sliderReleased.connect(lambda: workspace.commit(self._step_name))
        self.entry.editingFinished.connect(self._typed)
        self.entry.returnPressed.connect(self.entry.clearFocus)  # Or the box would keep Ctrl+Z for itself.
        workspace.document_changed.connect(self._follow)
        self._follow()

    def _steps(self) -> int:
        parameter = self._parameter
        if parameter.logarithmic:
            return round(40 * math.log10(self._high / self._low))
        return round(self._high - self._low) if parameter.whole else 100

    def _follow(self) -> None:
        parameter, document = self._parameter, self._workspace.document
        value = parameter.read(document) if parameter.applies(document) else None
        if value == self._value:
            return
        self._value = value
        self.setHidden(value is None)
        if value is None:
            return
        if not self.slider.isSliderDown():
            self._low, self._high = parameter.span(value)
            with QSignalBlocker(self.slider):
                self.slider.setMaximum(self._steps())
            scale = math.log if parameter.logarithmic else float
            share = (scale(min(max(value, self._low), self._high)) - scale(self._low)) / (
                scale(self._high) - scale(self._low)
            )
            self.slider.show_position(round(share * self.slider.maximum()))
        self.fault.hide()
        self._show_value()

    def _show_value(self) -> None:
        value = self._value or 0.0
        digits = 6 if 1e4 <= abs(value) < 1e6 else 4  # Written in full, such a number must not end in false zeros.
        self.entry.setText(str(round(value)) if self._parameter.whole else number(value, digits))
        self.entry.setCursorPosition(0)

    def _slid(self, position: int) -> None:
        share, low, high = position / self.slider.maximum(), self._low, self._high
        value = low * (high / low) ** share if self._parameter.logarithmic else low + (high - low) * share
        value = value if self._parameter.logarithmic else round(value, 9)
        self._set(float(f"{round(value) if self._parameter.whole else value:.3g}"))

    def _typed(self) -> None:
        if self.entry.isModified():
            self.entry.setModified(False)
            self._set(self.entry.text())

    def _set(self, value: float | str) -> None:
        workspace = self._workspace
        try:
            document = self._parameter.change(
                workspace.document, read_number(value) if isinstance(value, str) else value
            )
        except InputError as error:
            self.fault.setText(str(error))
            self.fault.show()
        else:
            self.fault.hide()
            if self.slider.isSliderDown():
                workspace.preview(document)
            else:
                workspace.edit(document, self._step_name)
        self._show_value()
