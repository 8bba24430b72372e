"""A toolbar that drops words, rather than buttons, when room is short."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolBar, QToolButton

from svmstudio.ui.theme import look_of

_Style = Qt.ToolButtonStyle


class ToolBar(QToolBar):
    def __init__(self, title: str) -> None:
        super().__init__(title, movable=False)
        self.worded: list[QAction] = []  # The last is the first to lose its words.
        self._fitted: object = None

    def place(self, action: QAction) -> None:
        self.addAction(action)
        self.widgetForAction(action).setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        shown, scale = [action for action in self.actions() if action.isVisible()], look_of(self).type_scale
        if (state := (self.width(), scale, shown)) == self._fitted:
            return
        self._fitted = state
        self.setIconSize(QSize(20, 20) * scale)
        buttons = [button for action in self.worded if isinstance(button := self.widgetForAction(action), QToolButton)]
        for button in buttons:
            button.setToolButtonStyle(_Style.ToolButtonTextBesideIcon)
        while buttons and self._needed(shown) > self.width():
            buttons.pop().setToolButtonStyle(_Style.ToolButtonIconOnly)

    def _needed(self, shown: list[QAction]) -> int:
        # The style sheet's padding and spacing.
        return 20 + sum(max(0, self.widgetForAction(action).sizeHint().width()) + 2 for action in shown)
