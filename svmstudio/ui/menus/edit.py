"""The history and the selection."""

from functools import partial

import numpy as np
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from svmstudio.language import phrase, tr
from svmstudio.ui.menus.menu import Key, Menu


def _name_step(action: QAction, verb: str, step: str) -> None:
    action.setText(tr(verb, step=step[:1].lower() + step[1:]).strip())


class EditMenu(Menu):
    title = phrase("&Edit")

    def fill(self, menu: QMenu) -> None:
        workspace, history = self.workspace, self.workspace.history
        undo = self.add(
            menu, "undo", tr("&Undo"), lambda: workspace.cancel() if workspace.in_gesture else history.undo(), Key.Undo
        )
        redo = self.add(menu, "redo", tr("&Redo"), history.redo, Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        for action, verb, able, named in (
            (undo, phrase("&Undo {step}"), history.canUndoChanged, history.undoTextChanged),
            (redo, phrase("&Redo {step}"), history.canRedoChanged, history.redoTextChanged),
        ):
            action.setEnabled(False)
            able.connect(action.setEnabled)
            named.connect(partial(_name_step, action, verb))
        menu.addSeparator()
        self.add(menu, "paste", tr("Paste a &table…"), self.window.filing.importer.paste, Key.Paste)
        self.add(menu, "select_all", tr("Select &all"), lambda: workspace.select(workspace.document.ids), Key.SelectAll)

        def delete() -> None:
            workspace.edit(workspace.document.remove(workspace.selected_rows()), tr("Erase points"))

        def relabel() -> None:
            workspace.edit(workspace.document.relabel(workspace.selected_rows(), workspace.label), tr("Relabel points"))

        def clear() -> None:
            workspace.edit(workspace.document.remove(np.arange(len(workspace.document))), tr("Erase all points"))

        self.add(menu, "delete", tr("&Erase the selection"), delete, "Del", "Backspace")
        self.add(menu, "relabel_selection", tr("Give the selection the current c&lass"), relabel, "Shift+R")
        self.add(menu, "clear", tr("Erase all &points"), clear)

    def follow(self) -> None:
        document, selected = self.workspace.document, bool(len(self.workspace.selection))
        self.actions["delete"].setEnabled(selected and document.is_editable)
        self.actions["relabel_selection"].setEnabled(selected and document.is_editable and document.task == "classify")
        self.actions["clear"].setVisible(document.is_editable)
