"""What figures are made of: a document, a view of it, and the models that are worked out when first needed."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from svmstudio.study.document import Document
from svmstudio.study.learners.table import has_one_optimum
from svmstudio.study.live.analysis import Analysis, train
from svmstudio.study.live.frames import Frame
from svmstudio.study.live.table_analysis import analyse
from svmstudio.study.progress import Cancelled, Report
from svmstudio.study.view import View

if TYPE_CHECKING:
    from svmstudio.study.learning.search import Cell
    from svmstudio.study.pictures.tuning import TuningMap

# Called often during long work. It raises Cancelled to end it.
Pulse = Callable[[], None]
_SLICE = 0.05


@dataclass(eq=False)
class Subject:
    """Any thread may use it."""

    document: Document
    view: View
    solved: Analysis | None = None
    searched: TuningMap | None = None
    seconds: float = math.inf  # For each solve, and for a search.
    seed: int = 0
    converged: bool = True  # Whether all that was worked out here did.
    plots: tuple[Frame, ...] = ()  # Those of the comparison grid, if the window has them.
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def analysis(self, pulse: Pulse) -> Analysis:
        with self._lock:
            self.solved = self.solved or self.solve(self.document, None, pulse)
            return self.solved

    def solve(self, document: Document, earlier: Analysis | None, pulse: Pulse) -> Analysis:
        pulse()
        # Where there are several optima, the one shown must not depend on the way there.
        training = train(document, earlier if has_one_optimum(document.settings) else None)
        deadline = time.perf_counter() + self.seconds
        while not training.advance(min(_SLICE, self.seconds)) and time.perf_counter() < deadline:
            pulse()
        fit = training.result()
        self.converged &= fit.converged
        return analyse(document, fit, self.view)

    def tuning(self, report: Report) -> TuningMap:
        with self._lock:
            self.searched = self.searched or self._search(report)
            return self.searched

    def _search(self, report: Report) -> TuningMap:
        from svmstudio.study.learning.search import Search, best
        from svmstudio.study.pictures.tuning import TuningMap

        method, dataset, weights = self.document.for_search()
        search = Search(method, dataset, seed=self.seed, weights=weights)
        seen: list[Cell] = []

        def cancelled() -> bool:
            try:
                report(len(seen), len(search))
            except Cancelled:
                return True
            return False

        cells = search.run(seen.append, cancelled, self.seconds)
        report(len(cells), len(search))
        self.converged &= len(cells) == len(search) and best(cells).converged
        return TuningMap(search, cells)
