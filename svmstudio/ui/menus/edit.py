"""The history and the selection."""

import numpy as np
import shiboken6
from PySide6.QtWidgets import QMenu

from svmstudio.language import phrase, tr
from svmstudio.ui.menus.menu import Key, Menu


class EditMenu(Menu):
    title = phrase("&Edit")

    def fill(self, menu: QMenu) -> None:
        workspace, history = self.workspace, self.workspace.history
        self.add(
            menu, "undo", tr("&Undo"), lambda: workspace.cancel() if workspace.in_gesture else history.undo(), Key.Undo
        )
        self.add(menu, "redo", tr("&Redo"), history.redo, Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        for signal in (
            history.canUndoChanged,
            history.canRedoChanged,
            history.undoTextChanged,
            history.redoTextChanged,
        ):
            signal.connect(self._name_steps)
        self._name_steps()
        menu.addSeparator()
        self.add(menu, "paste", tr("Paste a &table…"), self.window.filing.importer.paste, Key.Paste)
        self.add(menu, "select_all", tr("Select &all"), lambda: workspace.select(workspace.document.ids), Key.SelectAll)
        self.add(
            menu,
            "next_point",
            tr("Select the &next point"),
            lambda: self.window.stage.plot.hand.step_through(1),
            "Ctrl+Right",
        )
        self.add(
            menu,
            "previous_point",
            tr("Select the pre&vious point"),
            lambda: self.window.stage.plot.hand.step_through(-1),
            "Ctrl+Left",
        )

        def delete() -> None:
            workspace.edit(workspace.document.remove(workspace.selected_rows()), tr("Erase points"))

        def relabel() -> None:
            workspace.edit(workspace.document.relabel(workspace.selected_rows(), workspace.label), tr("Relabel points"))

        def clear() -> None:
            workspace.edit(workspace.document.remove(np.arange(len(workspace.document))), tr("Erase all points"))

        self.add(menu, "delete", tr("&Erase the selection"), delete, "Del", "Backspace")
        self.add(menu, "relabel_selection", tr("Give the selection the current c&lass"), relabel, "Shift+R")
        self.add(menu, "clear", tr("Erase all &points"), clear)

    def _name_steps(self) -> None:
        history = self.workspace.history
        if not shiboken6.isValid(history):  # It has a last word as it is destroyed.
            return
        for name, verb, able, step in (
            ("undo", phrase("&Undo {step}"), history.canUndo(), history.undoText()),
            ("redo", phrase("&Redo {step}"), history.canRedo(), history.redoText()),
        ):
            self.actions[name].setEnabled(able)
            self.actions[name].setText(tr(verb, step=step[:1].lower() + step[1:]).strip())

    def follow(self) -> None:
        document, selected = self.workspace.document, bool(len(self.workspace.selection))
        self.actions["delete"].setEnabled(selected and document.is_editable)
        self.actions["relabel_selection"].setEnabled(selected and document.is_editable and document.task == "classify")
        self.actions["clear"].setVisible(document.is_editable)
