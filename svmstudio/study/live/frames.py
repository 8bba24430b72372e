"""From a request to the frames that answer it. A frame holds all that is drawn and said of one model."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from svmstudio.errors import InputError
from svmstudio.study.geometry.lifts import lift
from svmstudio.study.geometry.plane import Geometry, survey
from svmstudio.study.geometry.solid import Solid
from svmstudio.study.inside.insight import Insight
from svmstudio.study.inside.views import look_inside
from svmstudio.study.learners.table import has_one_optimum
from svmstudio.study.learners.training import AnyFit, load
from svmstudio.study.live.analysis import Analysis, train
from svmstudio.study.live.request import Request
from svmstudio.study.live.scoring import Scores
from svmstudio.study.live.summary import Reading, remarks, solver_reading, summarise
from svmstudio.study.live.table_analysis import analyse

_SLICE = 0.03  # Seconds between looks for a newer request.
_PATIENCE = 0.12  # A solve that takes longer than this shows its progress.


@dataclass(frozen=True, eq=False)
class Frame:
    request: Request
    analysis: Analysis | None = None
    plane: Geometry | None = None
    solid: Solid | None = None
    readings: list[Reading] = field(default_factory=list)
    remark: str | None = None  # Why there is no model, or what is amiss with it.
    final: bool = True
    scores: Scores | None = None
    insight: Insight | None = None
    unlifted: str = ""  # Why there is no solid, if one was asked for.
    seconds: float = 0.0  # That the fit took.
    grid: tuple[Frame, ...] = ()  # When comparing, each plot's own.


def draw_frame(request: Request, analysis: Analysis, seconds: float) -> Frame:
    view, finished = request.view, analysis.fit.finished
    moving = request.in_gesture or not finished
    insight = look_inside(view.inside, analysis, request) if finished and view.inside else None
    analysis, caveat = (insight and insight.stand_in) or (analysis, None)
    analysis.prepare()
    solid = lift(analysis, view, moving=moving) if view.lifted else ""
    return Frame(
        request,
        analysis,
        survey(analysis, request.viewport, view.layers, moving),
        solid if isinstance(solid, Solid) else None,
        [*summarise(analysis), solver_reading(analysis.fit, seconds)],
        caveat or (remarks(analysis) if finished else None),
        finished,
        Scores.of(analysis, view.scored == "test") if finished and view.scored else None,
        insight,
        solid if isinstance(solid, str) else "",
        seconds,
    )


class Pipeline:
    """Answers requests one after another, each from the last one's solution. One thread uses it."""

    def __init__(self, always_cold: bool = False) -> None:
        """With `always_cold`, a fit starts from the last one only during a gesture."""
        self._always_cold = always_cold
        self._last: Analysis | None = None
        self._seconds = 0.0
        self._looking: tuple[object, ...] = ()
        self._cold = True
        self._next_showing = 0.0

    def answer(self, request: Request, superseded: Callable[[], bool] = lambda: False) -> Iterator[Frame]:
        """Yield provisional frames while the solve is long, then the final one; stop early if superseded."""
        try:
            yield from self._frames(request, superseded)
        except InputError as error:
            yield Frame(request, remark=str(error))

    def _analyse(self, request: Request, fit: AnyFit) -> Analysis:
        self._last, self._looking = (
            analyse(request.document, fit, request.view, request.in_gesture),
            (request.view.machine, request.view.axes),
        )
        return self._last

    def _frames(self, request: Request, superseded: Callable[[], bool]) -> Iterator[Frame]:
        document, last = request.document, self._last
        same = last is not None and last.document is document
        # Where there are several optima, the one that stays must not depend on the way there.
        must_be_cold = not request.in_gesture and (self._always_cold or not has_one_optimum(document.settings))
        if last and same and last.fit.finished and (self._cold or not must_be_cold):
            if (request.view.machine, request.view.axes) != self._looking:
                last = self._analyse(request, last.fit)
            yield draw_frame(request, last, self._seconds)
            return
        if must_be_cold or (last and last.document.source is not document.source):
            last = None
        load(document.settings)  # Before the clock starts.
        started = time.perf_counter()
        if self._last is None or self._last.fit.finished:
            self._next_showing = started + _PATIENCE
        training, self._cold = train(document, last), last is None
        self._seconds = (self._seconds if same and last else 0.0) + time.perf_counter() - started
        while True:
            started = time.perf_counter()
            done = training.advance(_SLICE)
            now = time.perf_counter()
            self._seconds += now - started
            # A finished or overdue frame is drawn even when superseded, or a steady drag would paint nothing.
            # A table's rows have no place until f is known at each, which would cost as much as the solve.
            due, stop = done or (now > self._next_showing and document.is_editable), done or superseded()
            if due or stop:
                analysis = self._analyse(request, training.result())
                if due:
                    yield draw_frame(request, analysis, self._seconds)
                    self._next_showing = now + max(_PATIENCE, 6 * (time.perf_counter() - now))
            if stop:
                return
