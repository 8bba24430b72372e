"""Frames for the comparison grid: every plot has a pipeline, and they take turns."""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace

from svmstudio.study.document import Document
from svmstudio.study.live.frames import Frame, Pipeline
from svmstudio.study.live.request import Request

_OF_THE_GRID = ("compared", "chosen")


def _is_same(a: Document, b: Document) -> bool:
    """Whether two documents pose one problem. What an edit leaves alone is the same object."""
    names = (each.name for each in fields(a) if each.name not in (*_OF_THE_GRID, "settings"))
    return type(a) is type(b) and a.settings == b.settings and all(getattr(a, n) is getattr(b, n) for n in names)


class Conductor:
    """Answers any request, for one plot or for the grid. One thread uses it."""

    def __init__(self) -> None:
        self._single = Pipeline()
        self._pipelines: list[Pipeline] = []
        self._frames: list[Frame] = []

    def answer(self, request: Request, superseded: Callable[[], bool] = lambda: False) -> Iterator[Frame]:
        if not request.view.comparing:
            self._pipelines, self._frames = [], []
            yield from self._single.answer(request, superseded)
            return
        requests = self._requests(request)
        # Times can be compared only if no fit had a head start.
        self._pipelines = [*self._pipelines, *(Pipeline(always_cold=True) for _ in requests)][: len(requests)]
        stale = [frame for frame in self._frames if frame.request.document.source is request.document.source]
        frames = self._frames = [
            replace(stale[k], final=False)
            if k < len(stale) and _looks_alike(stale[k], own)
            else Frame(own, final=False)
            for k, own in enumerate(requests)
        ]

        def whole() -> Frame:
            final = all(frame.final for frame in frames)
            return replace(frames[request.document.chosen], request=request, final=final, grid=tuple(frames))

        # A new plot may first have to import its learner, and should say at once that it is under way.
        if not all(frame.analysis or frame.remark for frame in frames):
            yield whole()
        waiting = {k: self._pipelines[k].answer(own, superseded) for k, own in enumerate(requests)}
        while waiting:
            for k in list(waiting):
                frames[k] = next(waiting[k], frames[k])
                if frames[k].final or superseded():
                    del waiting[k]
            yield whole()

    def _requests(self, request: Request) -> list[Request]:
        """A plot whose problem is as it was keeps its document, and so its fit."""
        requests = plot_requests(request)
        for k, (own, frame) in enumerate(zip(requests, self._frames, strict=False)):
            if k != request.document.chosen and _is_same(frame.request.document, own.document):
                requests[k] = replace(own, document=frame.request.document)
        return requests


def plot_requests(request: Request) -> list[Request]:
    document, view = request.document, replace(request.view, lifted=False)
    if view.axes is None:  # Along f(x), each plot would lay a table's rows out in a way of its own.
        view = replace(view, axes="principal")
    others = replace(view, inside=None, scored=None, step=None)
    return [
        replace(request, view=view)
        if k == document.chosen
        else replace(request, document=replace(document, settings=settings, compared=(), chosen=0), view=others)
        for k, settings in enumerate(document.plots)
    ]


def _looks_alike(frame: Frame, request: Request) -> bool:
    return frame.request.document.settings.formulation == request.document.settings.formulation
