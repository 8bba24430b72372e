"""What the window asks the engine's thread for. Importing this compiles nothing."""

from dataclasses import dataclass, replace

from svmstudio.study.document import Document
from svmstudio.study.view import Camera, View, Viewport


@dataclass(frozen=True)
class Request:
    document: Document
    viewport: Viewport
    view: View
    in_gesture: bool = False

    @classmethod
    def of(cls, document: Document, view: View, viewport: Viewport, in_gesture: bool = False) -> Request:
        # Turning the camera needs no new frame.
        return cls(document, viewport, replace(view, camera=Camera(), bounds=None), in_gesture)
