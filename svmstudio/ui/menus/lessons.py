"""The lessons, and the way through one."""

from functools import partial

from PySide6.QtWidgets import QMenu

from svmstudio.language import phrase, tr
from svmstudio.study import lessons
from svmstudio.study.lessons import Place
from svmstudio.ui.menus.menu import Menu
from svmstudio.ui.teaching.lesson_bar import LessonBar
from svmstudio.ui.teaching.lesson_guide import LessonGuide


class LessonsMenu(Menu):
    title = phrase("&Lessons")

    def fill(self, menu: QMenu) -> None:
        self.guide = guide = LessonGuide(self.window, self)
        menu.setToolTipsVisible(True)
        for number, name in enumerate(lessons.names(), 1):
            lesson, begin = lessons.lesson(name), partial(self._begin, name)
            title = f"{number}. {tr(lesson.title)}"
            self.add(menu, f"lesson:{name}", title, begin, checkable=True, toolTip=tr(lesson.summary))
        menu.addSeparator()
        for name, text, run, keys in (
            ("lesson_next", tr("&Next step"), partial(guide.turn, Place.next), ("PgDown",)),
            ("lesson_previous", tr("&Previous step"), partial(guide.turn, Place.previous), ("PgUp",)),
            # A presenter's clicker sends a full stop from its third button.
            ("lesson_try", tr("&Show me, or start again"), guide.attempt, (".", "Ctrl+Return")),
            ("lesson_close", tr("&Close the lesson"), guide.close, ()),
        ):
            self.window.addAction(self.add(menu, name, text, run, *keys))  # Its keys outlast a hidden menu bar.
        self.bar = LessonBar(self.window, self.actions)
        guide.changed.connect(self.follow_lesson)
        self.follow_lesson()

    def _begin(self, name: str) -> None:
        self.guide.open(Place(name))
        self.follow_lesson()  # It may have gone to another window.

    def follow_lesson(self) -> None:
        place, actions = self.guide.place, self.actions
        for name in lessons.names():
            actions[f"lesson:{name}"].setChecked(place is not None and place.name == name)
        actions["lesson_next"].setEnabled(bool(place and place.next()))
        actions["lesson_previous"].setEnabled(bool(place and place.previous()))
        for name in ("lesson_try", "lesson_close"):
            actions[name].setEnabled(place is not None)
        self.bar.present(place)
        self.window.stage.invite(place is None)
