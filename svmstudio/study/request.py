"""What the window asks the engine's thread for. Importing this compiles nothing."""

from dataclasses import dataclass

from svmstudio.study.document import Document
from svmstudio.study.view import View, Viewport


@dataclass(frozen=True)
class Request:
    document: Document
    viewport: Viewport
    layers: frozenset[str]
    machine: tuple[int, int] | None
    lifted: bool
    in_gesture: bool = False

    @classmethod
    def of(cls, document: Document, view: View, viewport: Viewport, in_gesture: bool = False) -> "Request":
        return cls(document, viewport, view.layers, view.machine, view.lifted, in_gesture)
