"""The samples, and how a table was read."""

from functools import partial

from PySide6.QtWidgets import QMenu

from svmstudio.language import phrase, tr
from svmstudio.study.bundled import BUNDLED
from svmstudio.study.samples import SAMPLES
from svmstudio.ui.choices import TASKS, choose_sample
from svmstudio.ui.menus.menu import Menu


def _head(menu: QMenu, title: str) -> None:
    """Under a style sheet, Qt's own sections have no titles."""
    menu.addSeparator()
    menu.addAction(title).setEnabled(False)


class DataMenu(Menu):
    title = phrase("&Data")

    def fill(self, menu: QMenu) -> None:
        choose, filing = partial(choose_sample, self.workspace, self.window), self.window.filing
        review = self.add(menu, "review", tr("&How the table was read…"), filing.importer.review)
        menu.aboutToShow.connect(lambda: review.setEnabled(filing.importer.can_review))
        for task, (title, _) in TASKS.items():
            _head(menu, tr(title))
            for name, sample in SAMPLES.items():
                if sample.task == task:
                    self.add(menu, f"sample_{name}", tr(sample.title), partial(choose, name))
        _head(menu, tr("Real data"))
        for name, title in BUNDLED.items():
            self.add(menu, f"sample_{name}", tr(title), partial(choose, name))
