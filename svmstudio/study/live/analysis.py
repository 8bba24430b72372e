"""What a fit says about each point, and in sum."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask, Matrix
from svmstudio.engine.kernels import Kernel
from svmstudio.engine.model import Model
from svmstudio.engine.multiclass import REST
from svmstudio.engine.solver import Solution
from svmstudio.engine.training import Fit, Training
from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.document import Document
from svmstudio.study.learners.machines import Machine
from svmstudio.study.learners.table import Learner
from svmstudio.study.learners.training import AnyFit, Learning, start
from svmstudio.study.learning.active import doubt
from svmstudio.study.live.mercer import Spectrum

_PIECE = 20_000  # Rows whose values for every machine are held at once.


def train(document: Document, earlier: Analysis | None = None) -> Training | Learning:
    """Begin to fit a document, from an earlier fit if there is one."""
    weights = document.row_weights()
    present = np.flatnonzero(np.bincount(document.labels, weights, len(document.classes)))
    if not len(present):
        raise InputError("Click on the plot to add points.")
    if document.task == "classify" and len(present) == 1:
        raise InputError("There is only one class so far. Right-click to add a point of another class.")
    if earlier is None:
        return start(document.settings, document.X, document.y, weights)
    origin = earlier.document.rows_of(document.ids)
    return start(document.settings, document.X, document.y, weights, earlier.fit, origin)


@dataclass(frozen=True, eq=False)
class Analysis:
    """A document with its fit, seen through one machine or through all. Arrays have one entry a point.

    Only the support vectors and the model mean anything until the fit has finished.
    """

    document: Document
    fit: AnyFit
    wanted: tuple[int, int] | None = None
    moving: bool = field(default=False, kw_only=True)  # Whether it is one of a gesture's many, and must be quick.

    @property
    def learner(self) -> Learner:
        return self.document.settings.form

    @property
    def svm(self) -> Fit:
        """The fit, for those who know that the learner is an SVM."""
        assert isinstance(self.fit, Fit)
        return self.fit

    @cached_property
    def machines(self) -> list[tuple[int, int]]:
        return self.fit.sides

    @cached_property
    def shown(self) -> int | None:
        """The machine in view, or None when many are voting."""
        if len(self.machines) == 1:
            return 0
        return self.machines.index(self.wanted) if self.wanted in self.machines else None

    @property
    def sides(self) -> tuple[int, int]:
        """The classes on the negative and on the positive side of the machine in view."""
        return self.machines[self.shown or 0] if self.machines else (REST, REST)

    @property
    def _solutions(self) -> tuple[Solution, ...]:
        if not isinstance(self.fit, Fit):
            return ()
        return self.fit.solutions if self.shown is None else (self.fit.solutions[self.shown],)

    @cached_property
    def model(self) -> Machine:
        return self.fit.model if self.shown is None or len(self.machines) == 1 else self.svm.model.machine(self.shown)

    @property
    def expansion(self) -> Model:
        """The model, for those who know that it is a sum of kernels or a plane."""
        assert isinstance(self.model, Model)
        return self.model

    @property
    def kernel(self) -> Kernel | None:
        return self.model.kernel if isinstance(self.model, Model) else None

    @cached_property
    def support(self) -> Indices:
        """The points that the model in view is a sum over."""
        if self.learner.has_kernel:
            return self.expansion.support
        return np.flatnonzero(self.members & self.learner.keeps_points)

    # The picture: what is drawn, and the model as a function of it.

    @property
    def drawn(self) -> Document:
        return self.document

    @property
    def caption(self) -> str | None:
        """What the picture is, where it is not simply the model over its own inputs."""
        return None

    @property
    def has_field(self) -> bool:
        return True

    @property
    def has_bumps(self) -> bool:
        """Whether a radial kernel's width can be seen in the picture."""
        return True

    @property
    def is_quadrant(self) -> bool:
        """Whether the kernel is undefined where a feature is negative."""
        return self.kernel is not None and "chi2" in self.kernel.form.symbols

    def values_at(self, points: Floats) -> Floats:
        """Return f of the machines in view at points of the plane, as points × machines."""
        return self.model.values(self.inputs(points))

    def predict_at(self, points: Floats) -> Indices:
        """Return the class that the whole model gives to points of the plane."""
        return self._predict(self.inputs(points))

    def inputs(self, points: Floats) -> Floats:
        X = self.document.inputs(points)
        return np.maximum(X, 0.0) if self.is_quadrant else X

    def _predict(self, X: Matrix) -> Indices:
        model = self.fit.model
        pieces = (X[start : start + _PIECE] for start in range(0, max(1, X.shape[0]), _PIECE))
        return self.fit.classes[np.concatenate([model.decide(model.values(piece)) for piece in pieces])]

    def in_target_units(self, values: Floats) -> Floats:
        return self.document.target_scaling.undo(values)

    # The points.

    @cached_property
    def concerned(self) -> Mask:
        """The points, test ones too, whose class is on either side of the machine in view."""
        if self.shown is None or REST in self.sides:
            return np.ones(len(self.document), bool)
        return (self.document.labels == self.sides[0]) | (self.document.labels == self.sides[1])

    @cached_property
    def members(self) -> Mask:
        """The points that take part in the machines in view."""
        if not self._solutions:
            return self.document.row_weights() > 0
        members = np.zeros(len(self.document), bool)
        members[np.concatenate([solution.members for solution in self._solutions])] = True
        return members

    @cached_property
    def f(self) -> Floats:
        """f(x) of the machine in view."""
        if not (self._solutions and self.fit.finished):
            return self.model.values(self.document.X)[:, 0]
        (solution,) = self._solutions
        f, (others,) = np.empty(len(self.document)), (~self.members).nonzero()
        f[solution.members] = solution.point.f * solution.scale + solution.intercept
        if len(others):
            f[others] = self.model.values(self.document.X[others])[:, 0]
        return f

    @cached_property
    def alpha(self) -> Floats:
        """Each point's multiplier; with many machines in view, its largest."""
        alpha = np.zeros(len(self.document))
        if self.learner.has_kernel:
            starts, _, values = self.expansion.weights
            alpha[self.support] = np.maximum.reduceat(np.abs(values), starts[:-1])
        return alpha

    @cached_property
    def bounded(self) -> Mask:
        """Support vectors whose multiplier is at its bound, in any machine in view."""
        bounded = np.zeros(len(self.document), bool)
        if self._solutions:
            bounded[np.concatenate([solution.bounded for solution in self._solutions])] = True
        return bounded & (self.alpha > 0)

    @cached_property
    def free(self) -> Mask:
        return (self.alpha > 0) & ~self.bounded if self._solutions else self.members & self.learner.keeps_points

    @cached_property
    def signs(self) -> Floats:
        """The side that each point should be on."""
        if self.document.task == "classify":
            return np.where(self.document.labels == self.sides[1], 1.0, -1.0)
        return np.sign(self.document.y - self.f) if self.document.task == "regress" else np.ones(len(self.document))

    @property
    def tube(self) -> float:
        """Half the width of a regression's tube, in the model's units."""
        settings = self.fit.settings
        if not self._solutions:
            return 0.0
        return settings.epsilon if "epsilon" in settings.form.parameters else max(0.0, self._solutions[0].half_width)

    @cached_property
    def slack(self) -> Floats:
        """How far each point falls short of its margin, tube or envelope. Only a bounded vector can."""
        if self.document.task == "regress":
            short = np.abs(self.document.y - self.f) - self.tube
        else:
            short = (self.document.task == "classify") - self.signs * self.f
        return np.where(self.bounded & (short > self.fit.settings.tolerance), short, 0.0)

    @cached_property
    def predicted(self) -> Indices:
        """The class that the whole model gives each point."""
        if len(self.machines) == 1:
            return self.fit.classes[(self.f > 0).astype(np.int64)]
        return self._predict(self.document.X)

    @cached_property
    def wrong(self) -> Mask:
        """Mistakes of the machines in view; outliers of an envelope."""
        if self.document.task != "classify":
            outside = (self.slack > 0) | (~self.members & (self.f < 0))
            return outside & (self.document.task == "detect")
        if self.shown is None:
            return (self.predicted != self.document.labels) & ~self.document.unlabelled
        return self.concerned & ((self.f > 0) != (self.signs > 0)) & ~self.document.unlabelled

    @cached_property
    def query(self) -> int | None:
        """The unlabelled point nearest the boundary."""
        if self.document.labelled is None or not self.fit.finished:
            return None
        (rows,), model = np.nonzero(self.document.unlabelled & (self.document.weights > 0)), self.fit.model
        pieces = (self.document.X[rows[start : start + _PIECE]] for start in range(0, len(rows), _PIECE))
        doubts = [doubt(model, model.values(piece)) for piece in pieces]
        return int(rows[np.concatenate(doubts).argmin()]) if doubts else None

    @cached_property
    def spectrum(self) -> Spectrum | None:
        """The Gram matrix's eigenvalues, for a kernel whose form does not prove it positive."""
        return None if not self.kernel or self.kernel.surely_positive else Spectrum.of(self.document, self.moving)

    @property
    def has_feature_space(self) -> bool:
        return self.spectrum is None or (self.spectrum.passes and not self.fit.indefinite)

    @cached_property
    def norm(self) -> float | None:
        """‖w‖ of the machine in view, if it is an SVM whose kernel has a feature space."""
        if self.shown is None or not self._solutions or not self.has_feature_space:
            return None
        if self.expansion.kernel.form.is_linear:
            return float(np.linalg.norm(self.expansion.normals))
        (solution,) = self._solutions
        # Not a matrix product: that would wake the BLAS's threads, which then spin on the solver's cores.
        return max(0.0, float(np.sum(solution.coefficients * solution.point.f)) * solution.scale) ** 0.5

    @cached_property
    def is_constant(self) -> bool:
        """Whether w is 0 to rounding, so that f is the same everywhere."""
        return (
            self.shown is not None and isinstance(self.fit, Fit) and self.fit.finished and self.fit.is_flat(self.shown)
        )

    def prepare(self) -> None:
        """Work out now, on this thread, what the window's will ask for."""
        single = ("slack", "is_constant") if self.shown is not None else ()
        for name in (
            "members",
            "drawn",
            "caption",
            "free",
            "query",
            *(("wrong", *single) if self.fit.finished else ()),
        ):
            getattr(self, name)

    def side_name(self, label: int) -> str:
        return tr("the rest") if label == REST else str(self.document.classes[label])

    def machine_name(self, sides: tuple[int, int]) -> str:
        return tr("{one} against {other}", one=self.side_name(sides[1]), other=self.side_name(sides[0]))
