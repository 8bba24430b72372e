"""Opening, saving and exporting."""

from PySide6.QtWidgets import QMenu

from svmstudio.language import phrase, tr
from svmstudio.ui.filing import recent_files
from svmstudio.ui.menus.menu import Key, Menu


class FileMenu(Menu):
    title = phrase("&File")

    def fill(self, menu: QMenu) -> None:
        filing = self.window.filing
        self.add(menu, "new", tr("&New"), filing.new, Key.New)
        self.add(menu, "open", tr("&Open…"), filing.choose_and_open, Key.Open)
        self.add(menu, "open_folder", tr("Open a &folder…"), filing.importer.choose_folder, "Ctrl+Shift+O")
        self.recent = self.commands.recent = menu.addMenu(tr("Open &recent"))
        menu.aboutToShow.connect(self._list_recent)
        self.add(menu, "save", tr("&Save"), filing.save, Key.Save)
        self.add(menu, "save_as", tr("Save &as…"), filing.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        self.window.figure_export.fill(self.commands, menu)
        self.window.model_export.fill(self.commands, menu)
        menu.addSeparator()
        self.add(menu, "quit", tr("&Quit"), self.window.close, "Ctrl+Q", "Ctrl+W")

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in recent_files():
            action = self.recent.addAction(f"{path.name}  ({path.parent})".replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: self.window.filing.open(path))
        self.recent.setEnabled(not self.recent.isEmpty())
