"""A figure on the clipboard: a bitmap for most programs, and a drawing for those that can edit one."""

import atexit

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage

from svmstudio.study.progress import Report
from svmstudio.ui.figures.exporting import Order, preview, render
from svmstudio.ui.figures.subject import Subject

_NAME = "svmstudio figure"


def draw_copy(subject: Subject, order: Order, report: Report) -> tuple[QImage, bytes]:
    """Any thread may call this."""
    return preview(subject, order, order.page(".png"), 0, report), render(subject, order, ".svg", report)


def offer_copy(image: QImage, drawing: bytes) -> None:
    content = QMimeData()
    content.setObjectName(_NAME)
    content.setImageData(image)
    content.setData("image/svg+xml", drawing)
    QGuiApplication.clipboard().setMimeData(content)


@atexit.register
def _hand_over() -> None:
    """Content made in Python crashes Qt if it outlives the interpreter, so the bitmap is left in content of Qt's."""
    if QGuiApplication.instance():
        clipboard = QGuiApplication.clipboard()
        if (content := clipboard.mimeData()) and content.objectName() == _NAME:
            clipboard.setImage(clipboard.image())
