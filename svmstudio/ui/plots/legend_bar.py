"""The legend, whose entries are also the layers' switches."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton, QWidget

from svmstudio.language import tr
from svmstudio.study.pictures.legend import SWATCH, class_swatch, legend, other_points
from svmstudio.study.view import LAYERS
from svmstudio.ui.building import configured, tip
from svmstudio.ui.flow_layout import FlowLayout
from svmstudio.ui.painting import plain_icon, swatch_icon
from svmstudio.ui.workspace import Workspace

_MOST_NAMED = 30


class LegendBar(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._described: object = None
        self._sides: tuple[int, int] | None = (0, 1)
        self.switches: dict[str, QAction] = {}
        self.buttons: dict[str, QToolButton] = {}
        self._flow = FlowLayout(self)
        self._flow.setContentsMargins(12, 2, 8, 6)
        self.classes: list[QToolButton] = []
        self._add_class()
        self.others = [
            configured(self._button(), objectName="class", focusPolicy=Qt.FocusPolicy.NoFocus) for _ in range(3)
        ]
        for layer in LAYERS:
            self.switches[layer] = switch = configured(QAction(self), checkable=True, iconVisibleInMenu=False)
            switch.triggered.connect(lambda _, layer=layer: workspace.look(layers=workspace.view.layers ^ {layer}))
            self.buttons[layer] = self._button()
            self.buttons[layer].setDefaultAction(switch)
        for signal in (workspace.document_changed, workspace.frame_changed, workspace.appearance_changed):
            signal.connect(self._describe)
        workspace.view_changed.connect(self._follow)
        self._describe()

    def _button(self, place: int | None = None) -> QToolButton:
        button = configured(QToolButton(), objectName="layer", iconSize=QSize(*SWATCH))
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._flow.insert(self._flow.count() if place is None else place, button)
        return button

    def _add_class(self) -> None:
        label = len(self.classes)
        self.classes.append(button := configured(self._button(label), objectName="class"))
        button.clicked.connect(lambda: self._choose(label))
        if label:
            QWidget.setTabOrder(self.classes[label - 1], button)

    def _choose(self, label: int) -> None:
        """Draw with that class or, in a table, select its rows."""
        document = self._workspace.document
        if document.is_editable:
            self._workspace.choose_label(label)
        else:
            self._workspace.select(document.ids[(document.labels == label) & ~document.unlabelled])

    def _describe(self) -> None:
        document, analysis = self._workspace.document, self._workspace.analysis
        if analysis and analysis.document.task == "classify":
            self._sides = None if analysis.shown is None else analysis.sides
        settings, look = document.settings, self._workspace.appearance
        layout = document.is_editable, document.has_plane, document.held_out.any(), document.labelled is None
        plots = document.plots if self._workspace.view.comparing else ()
        others = {each.formulation: each for each in plots}
        described = (settings.formulation, settings.kernel.name, *others, *layout, self._sides, document.classes, look)
        if described == self._described:
            return
        self._described, entries = described, legend(document, self._sides)
        for each in others.values():
            entries = legend(replace(document, settings=each), self._sides) | entries
        self._flow.setEnabled(False)  # Or each button that is shown would lay out all the others.
        names = document.classes if document.task == "classify" else ()
        while len(self.classes) < min(len(names), _MOST_NAMED):
            self._add_class()
        for button in (*self.classes, *self.others, *self.buttons.values()):
            button.setIconSize(QSize(*SWATCH) * look.type_scale)
        kinds = list(other_points(document).values())
        for k, button in enumerate(self.others):
            button.setVisible(k < len(kinds))
        for (title, meaning, swatch), button in zip(kinds, self.others, strict=False):
            configured(button, text=title, toolTip=tip(meaning), icon=plain_icon(list(swatch), SWATCH, look))
        for label, button in enumerate(self.classes):
            button.setVisible(label < len(names))
        for label, (name, button) in enumerate(zip(names, self.classes, strict=False)):
            button.setIcon(plain_icon(class_swatch(label), SWATCH, look))
            button.setText(
                self.fontMetrics()
                .elidedText(str(name), Qt.TextElideMode.ElideRight, round(120 * look.type_scale))
                .replace("&", "&&")
            )
        for layer, switch in self.switches.items():
            switch.setVisible(layer in entries)
            if entry := entries.get(layer):
                switch.setText(entry.name)
                switch.setToolTip(tip(entry.meaning + "\n" + tr("Click to show or hide.")))
                switch.setIcon(swatch_icon(list(entry.swatch), SWATCH, look))
        self._follow()
        self._flow.setEnabled(True)
        self._flow.invalidate()

    def _follow(self) -> None:
        for layer, switch in self.switches.items():
            switch.setChecked(is_on := layer in self._workspace.view.layers)
            # An audience needs only what is drawn, and large type leaves little room.
            self.buttons[layer].setVisible(switch.isVisible() and (is_on or self._workspace.appearance.type_scale == 1))
