"""The user's work: points, classes and settings. It is immutable, so that every edit is a new document."""

import math
import string
import threading
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask
from svmstudio.engine.kernels import default_gamma
from svmstudio.engine.problems import Settings, Task
from svmstudio.errors import InputError
from svmstudio.study.dataset import Dataset, Feature, Label
from svmstudio.study.learners.table import LEARNERS, Setup, usual_kernel, usual_nu, with_learner, with_parameters
from svmstudio.study.learning.evaluation import held_out_rows
from svmstudio.study.learning.method import Method
from svmstudio.study.learning.preparation import Plan, Preparation
from svmstudio.study.learning.scaling import Scaling, may_shift

if TYPE_CHECKING:
    from svmstudio.study.learners.training import AnyFit
    from svmstudio.study.learning.predictor import Predictor

_PER_POINT = ("points", "labels", "weights", "held_out", "ids")
MAX_POINTS = 1_000_000
MAX_CLASSES = 12
MAX_COMPARED = 12
ENOUGH_TO_HOLD_OUT = 50  # With fewer rows, a test set says little and costs much.
MAX_COORDINATE = 1e50
# Far from the points, an error in f is some ten times the solver's tolerance. This keeps it out of sight.
LIVE_SETTINGS = Setup(tolerance=1e-5, leeway=100.0)

_id_lock = threading.Lock()
_next_id = 0


def new_ids(count: int) -> Indices:
    global _next_id
    with _id_lock:
        _next_id += count
        return np.arange(_next_id - count, _next_id)


@dataclass(frozen=True)
class Recipe:
    """How a sample was made."""

    name: str
    size: int
    noise: float
    seed: int = 0


@dataclass(frozen=True, eq=False)
class Document:
    """Points of a plane. In a regression the second coordinate is the target."""

    points: Floats
    labels: Indices  # Positions in `classes`.
    weights: Floats
    held_out: Mask  # The test points, which take no part in training or in tuning.
    # Rising numbers that follow each point through edits, and that no other document's points have.
    ids: Indices
    classes: tuple[Label, ...] = ("A", "B")
    class_weights: tuple[float, ...] = (1.0, 1.0)
    balanced: bool = False  # Whether each class also weighs the inverse of its size.
    columns: tuple[str, str] = ("x₁", "x₂")
    wholes: tuple[int | None, int | None] = (None, None)  # What 100% is in each, if it is of percentages.
    target: str = "class"
    flat: bool = False  # There is one feature, and the points sit on a line.
    settings: Setup = LIVE_SETTINGS
    compared: tuple[Setup, ...] = ()  # The plots of the comparison grid, in which `settings` stands for
    chosen: int = 0  # the one at this place.
    # In active learning, the ids of the points whose labels have been paid for, in that order.
    labelled: tuple[int, ...] | None = None
    equal_axes: bool = True  # Whether the two axes are measured in one unit, as the model sees them.
    standardise: bool = False
    scaling: Scaling = field(default_factory=lambda: Scaling.none(2))
    recipe: Recipe | None = None  # Kept until a point is edited.
    source: object = field(default_factory=object)  # Shared by all edits of the same data.

    @classmethod
    def of(
        cls, points: Any = (), labels: Any = None, weights: Any = None, held_out: Any = None, **fields: Any
    ) -> Document:
        points = _checked(np.array(points, np.float64).reshape(-1, 2))
        count = len(points)
        labels = np.zeros(count, np.int64) if labels is None else np.array(labels, np.int64)
        weights = np.ones(count) if weights is None else np.array(weights, np.float64)
        classes = len(fields.get("classes", cls.classes))
        if classes > MAX_CLASSES:
            raise InputError(
                "The window paints up to {most} classes, and the data has {count}.", most=MAX_CLASSES, count=classes
            )
        fields.setdefault("class_weights", (1.0,) * classes)
        held_out = np.zeros(count, bool) if held_out is None else np.array(held_out, bool)
        return cls(points, labels, weights, held_out, new_ids(count), **fields)

    def __len__(self) -> int:
        return len(self.points)

    @property
    def task(self) -> Task:
        return self.settings.form.task

    @property
    def plots(self) -> tuple[Setup, ...]:
        return (*self.compared[: self.chosen], self.settings, *self.compared[self.chosen + 1 :])

    @property
    def dimensions(self) -> int:
        """The number of the axes that are inputs of the model."""
        return 1 if self.flat or self.task == "regress" else 2

    @property
    def width(self) -> int:
        """The number of raw features."""
        return self.dimensions

    @property
    def is_editable(self) -> bool:
        return True

    @property
    def has_plane(self) -> bool:
        """Whether the model's inputs are the two axes themselves."""
        return self.is_editable and self.dimensions == 2

    @property
    def target_scaling(self) -> Scaling:
        return self.scaling.columns(1, 2)

    @property
    def is_pinned(self) -> bool:
        """Whether the second coordinate means nothing."""
        return self.flat and self.task != "regress"

    def inputs(self, points: Floats) -> Floats:
        """Return points of the plane as the model sees them."""
        return self.scaling.apply(points)[:, : self.dimensions]

    @cached_property
    def X(self) -> Floats:
        return np.ascontiguousarray(self.inputs(self.points))

    @property
    def y(self) -> Any:
        """The engine's targets: numbers, labels, or None."""
        if self.task == "regress":
            return self.scaling.apply(self.points)[:, 1]
        return self.labels if self.task == "classify" else None

    @cached_property
    def unlabelled(self) -> Mask:
        """The points whose labels are hidden from the model and from the picture."""
        if self.labelled is None:
            return np.zeros(len(self), bool)
        return ~(np.isin(self.ids, self.labelled) | self.held_out)

    @property
    def untaught(self) -> Mask:
        return self.held_out if self.labelled is None else self.held_out | self.unlabelled

    def weights_by_class(self) -> Floats:
        sizes = np.bincount(self.labels[~self.untaught], minlength=len(self.classes))
        balance = sizes.sum() / max(1, int(np.count_nonzero(sizes))) / np.maximum(sizes, 1) if self.balanced else 1.0
        return np.array(self.class_weights) * balance

    def row_weights(self) -> Floats:
        weights = np.where(self.untaught, 0.0, self.weights)
        return weights * self.weights_by_class()[self.labels] if self.task == "classify" else weights

    def table(self) -> tuple[Floats, Any]:
        """Return (X, y) in the user's own units and labels."""
        X = self.points[:, : self.dimensions].copy()
        if self.task == "classify":
            return X, np.array(self.classes)[self.labels]
        return X, self.points[:, 1].copy() if self.task == "regress" else None

    def as_dataset(self) -> Dataset:
        X, y = self.table()
        features = tuple(Feature(self.columns[k], whole=self.wholes[k]) for k in range(self.dimensions))
        if self.task == "classify":
            return Dataset(X, features, self.task, self.labels, self.classes, self.target)
        return Dataset(X, features, self.task, y, (), self.columns[1] if self.task == "regress" else None)

    @property
    def preparation_plan(self) -> Plan:
        return Plan("standard" if self.standardise else "none")

    def for_search(self) -> tuple[Method, Dataset, Floats | None]:
        """Return how to make this model from other rows, and the training rows and weights to cross-validate on."""
        by_class = self.class_weights if any(weight != 1 for weight in self.class_weights) else None
        method = Method(for_scoring(self.settings), self.preparation_plan, self.balanced, by_class)
        (rows,) = np.nonzero((self.weights > 0) & ~self.untaught)
        return method, self.as_dataset().take(rows), self.weights[rows] if np.any(self.weights[rows] != 1) else None

    def preparation(self) -> Preparation | None:
        if self.scaling.is_identity:
            return None
        target = self.target_scaling if self.task == "regress" else None
        return Preparation.of_scaling(self.as_dataset().features, self.scaling.columns(0, self.dimensions), target)

    def predictor(self, fit: AnyFit) -> Predictor:
        """Return a fit of this document as a model for raw rows."""
        from svmstudio.study.learning.predictor import Predictor

        data = self.as_dataset()
        named = data.features, data.target, tuple(data.classes[k] for k in fit.classes)
        by_class = tuple(self.weights_by_class()[fit.classes].tolist()) if self.task == "classify" else None
        rest = self.preparation(), data.index_base, fit.trouble
        return Predictor(fit.model, fit.settings, fit.converged, *named, *rest, class_weights=by_class)

    def hold_out(self, share: float, seed: int = 0) -> Document:
        """Set aside that share of each class to test on. A default γ follows the training rows; a chosen one stays."""
        split = replace(self, held_out=held_out_rows(self.as_dataset(), share, seed)).derive()
        gamma = self.value("gamma")
        return split if math.isclose(gamma, self.derive().value("gamma")) else split.with_parameters(gamma=gamma)

    def rows_of(self, ids: Indices) -> Indices:
        """Return the row that has each id, or −1."""
        if ids is self.ids:
            return np.arange(len(ids))
        if not len(self):
            return np.full(len(ids), -1)
        rows = np.minimum(np.searchsorted(self.ids, ids), len(self) - 1)
        return np.where(self.ids[rows] == ids, rows, -1)

    # Edits of the points.

    def add(self, points: Floats, label: int) -> Document:
        count = len(points)
        ids = new_ids(count)
        return replace(
            self,
            points=_checked(np.vstack([self.points, self._placed(points)])),
            labels=np.append(self.labels, np.full(count, label)),
            weights=np.append(self.weights, np.ones(count)),
            held_out=np.append(self.held_out, np.zeros(count, bool)),
            ids=np.append(self.ids, ids),
            labelled=None if self.labelled is None else (*self.labelled, *ids.tolist()),
            recipe=None,
        )

    def move(self, rows: Indices, points: Floats) -> Document:
        return self._assign("points", rows, _checked(self._placed(points)))

    def relabel(self, rows: Indices, label: int) -> Document:
        return self._assign("labels", rows, label).reveal(rows)

    def reveal(self, rows: Indices) -> Document:
        """Pay for those points' labels, if they are hidden."""
        new = self.ids[rows[self.unlabelled[rows]]].tolist()
        return replace(self, labelled=(*(self.labelled or ()), *new)) if new else self

    def reweigh(self, rows: Indices, weight: float) -> Document:
        return self._assign("weights", rows, checked_weight(weight))

    def remove(self, rows: Indices) -> Document:
        if not len(rows):
            return self
        kept = {name: np.delete(getattr(self, name), rows, axis=0) for name in _PER_POINT}
        return replace(self, recipe=None, **kept)

    def _placed(self, points: Floats) -> Floats:
        return points * (1.0, 0.0) if self.is_pinned else points

    def _assign(self, name: str, rows: Indices, values: Any) -> Document:
        array = getattr(self, name)
        if np.all(array[rows] == values):
            return self
        array = array.copy()
        array[rows] = values
        return replace(self, recipe=None, **{name: array})

    # Edits of the classes.

    def add_class(self) -> Document:
        if isinstance(self.classes[0], str):
            classes = (*self.classes, next(name for name in string.ascii_uppercase if name not in self.classes))
        else:
            numbers = np.array(self.classes)
            classes = tuple(np.append(numbers, numbers.max() + 1).tolist())
        return replace(self, classes=classes, class_weights=(*self.class_weights, 1.0))

    def edit_class(self, label: int, name: str, weight: float) -> Document:
        names = [str(value) for value in self.classes]
        if not name or name in names[:label] + names[label + 1 :]:
            raise InputError("Each class needs a name of its own.")
        classes = self.classes if name == names[label] else (*names[:label], name, *names[label + 1 :])
        weights = (*self.class_weights[:label], checked_weight(weight), *self.class_weights[label + 1 :])
        return replace(self, classes=classes, class_weights=weights)

    # Edits of the settings.

    def value(self, parameter: str) -> float:
        return getattr(self.settings if hasattr(self.settings, parameter) else self.settings.kernel, parameter)

    def with_parameters(self, **values: Any) -> Document:
        """Set parameters of the kernel or of the learner."""
        settings = with_parameters(self.settings, values)
        return self if settings == self.settings else replace(self, settings=settings)

    def with_kernel(self, name: str) -> Document:
        return self.with_parameters(kernel=usual_kernel(name)).derive()

    def with_formulation(self, name: str) -> Document:
        task, settings = LEARNERS[name].task, with_learner(self.settings, name, self.width)
        document = self if settings == self.settings else replace(self, settings=settings)
        if task == self.task:
            return document
        columns = self.columns
        if columns in (("x₁", "x₂"), ("x", "y")) and not self.standardise:
            columns = ("x", "y") if task == "regress" else ("x₁", "x₂")
        document = replace(
            document.with_parameters(nu=usual_nu(task)), columns=columns, compared=(), chosen=0, labelled=None
        )
        form = document.settings.kernel.form
        needs_plane = (form.lift or form.symbols & {"saddle", "bowl"}) and document.dimensions == 1
        return document.with_kernel("rbf") if needs_plane else document.derive()

    def derive(self) -> Document:
        """Work out the scaling and γ from the points as they now are. Edits keep both, so that they act locally."""
        kernel, centred = self.settings.kernel, may_shift(self.settings)
        scaling = Scaling.standard(self.points[~self.held_out], centred) if self.standardise else Scaling.none(2)
        document = replace(self, scaling=scaling)
        return document.with_parameters(gamma=default_gamma(kernel.name, document.X[~self.held_out]))


def for_scoring(settings: Setup) -> Setup:
    """A score needs none of the extra digits that keep a picture still."""
    return replace(settings, tolerance=Settings.tolerance, leeway=1.0)


def checked_weight(weight: float) -> float:
    if not 0 <= weight <= 1e12:
        raise InputError("A weight must be a number from 0 to 1e12, not {value}.", value=weight)
    return weight


def _checked(points: Floats) -> Floats:
    if len(points) > MAX_POINTS:
        raise InputError("The window takes up to {most:,} points, not {count:,}.", most=MAX_POINTS, count=len(points))
    if len(points) and not np.abs(points).max() <= MAX_COORDINATE:
        raise InputError(
            "Coordinates must be finite numbers no larger than {most:g}: NaN and infinity cannot be drawn.",
            most=MAX_COORDINATE,
        )
    return points
