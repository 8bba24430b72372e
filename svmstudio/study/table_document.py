"""A document whose rows have any number of columns. They are looked at through a projection, and are not edited."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, Mask, Matrix, is_sparse
from svmstudio.engine.kernels import column_variances, default_gamma
from svmstudio.engine.problems import Settings
from svmstudio.errors import InputError
from svmstudio.study.dataset import Dataset, ImageShape, image_of
from svmstudio.study.document import LIVE_SETTINGS, Document, new_ids
from svmstudio.study.learners.table import LEARNERS, first_learner, usual_nu
from svmstudio.study.learning.preparation import Plan, Preparation
from svmstudio.study.learning.scaling import Scaling, may_shift

MAX_TABLE_CLASSES = 100
_SAMPLED_ROWS = 2000  # The principal plane is found on about so many.


@dataclass(frozen=True, eq=False)
class Inputs:
    """All rows as the model sees them, under a preparation that was fitted on the training rows alone."""

    plan: Plan
    held_out: Mask
    needs: tuple[bool, ...]
    preparation: Preparation
    X: Matrix
    spread: float  # The sum of the training columns' variances.

    @classmethod
    def of(cls, document: TableDocument, preparation: Preparation) -> Inputs:
        X = preparation.apply(document.dataset.X)
        spread = float(column_variances(X, np.where(document.held_out, 0.0, 1.0)).sum())
        return cls(document.plan, document.held_out, _needs(document.settings), preparation, X, spread)

    @property
    def stand_in(self) -> Floats:
        """Two rows with the same spread, and so the same default γ."""
        return np.array([[-1.0], [1.0]]) * self.spread**0.5

    @cached_property
    def mean(self) -> Floats:
        return np.asarray(self.X.T @ (~self.held_out / np.sum(~self.held_out))).ravel()

    @cached_property
    def principal(self) -> tuple[Floats, Floats]:
        """Return the two directions of greatest variance, as rows, and each one's share of the variance."""
        rows = np.flatnonzero(~self.held_out)
        sample, width = self.X[rows[:: len(rows) // _SAMPLED_ROWS + 1]], self.X.shape[1]
        mean = self.mean if is_sparse(sample) else np.zeros(width)
        sample = sample if is_sparse(sample) else sample - self.mean
        basis = np.random.default_rng(0).normal(size=(width, min(8, width)))
        for _ in range(12):
            basis = np.linalg.qr(basis)[0]
            scores = sample @ basis - mean @ basis
            settled, basis = basis, sample.T @ scores - np.outer(mean, scores.sum(axis=0))
        axes = np.zeros((2, width))
        axes[: min(2, width)] = (settled @ np.linalg.eigh(scores.T @ scores)[1][:, ::-1][:, :2]).T
        axes *= np.where(axes[np.arange(2), np.abs(axes).argmax(axis=1)] < 0, -1.0, 1.0)[:, None]
        return axes, np.var((self.X @ axes.T)[rows], axis=0) / (self.spread or 1.0)


def _needs(settings: Settings) -> tuple[bool, ...]:
    """Return all that a preparation depends on in the settings."""
    return "chi2" in settings.kernel.form.symbols, may_shift(settings)


@dataclass(frozen=True, eq=False)
class TableDocument(Document):
    """Its `points`, `columns` and `scaling` are those of a projection, once one has been made."""

    dataset: Dataset = field(kw_only=True)
    plan: Plan = field(kw_only=True)
    prepared: Inputs | None = field(default=None, kw_only=True)

    @classmethod
    def on(cls, dataset: Dataset, plan: Plan, held_out: Mask | None = None) -> TableDocument:
        count, classes = len(dataset), dataset.classes or Document.classes
        if len(classes) > MAX_TABLE_CLASSES:
            raise InputError(
                '"{target}" has {count:,} classes, and the window takes {most}. Is it the right target and task?',
                target=dataset.target,
                count=len(classes),
                most=MAX_TABLE_CLASSES,
            )
        if dataset.task == "classify" and len(classes) < 2:
            raise InputError('"{target}" has only one class. Choose another target or task.', target=dataset.target)
        nu = usual_nu(dataset.task)
        return cls(
            np.zeros((count, 2)),
            dataset.y if dataset.task == "classify" else np.zeros(count, np.int64),
            np.ones(count),
            np.zeros(count, bool) if held_out is None else held_out,
            new_ids(count),
            classes,
            (1.0,) * len(classes),
            columns=("", ""),
            target=dataset.target or "",
            settings=replace(LIVE_SETTINGS, formulation=first_learner(dataset.task), nu=nu),
            dataset=dataset,
            plan=plan,
        ).derive()

    @property
    def ready(self) -> Inputs:
        assert self.prepared is not None
        return self.prepared

    @property
    def image(self) -> ImageShape | None:
        return image_of(self.dataset.features)

    @property
    def width(self) -> int:
        return len(self.dataset.features)

    @property
    def is_editable(self) -> bool:
        return False

    @property
    def dimensions(self) -> int:
        """How many of the plane's axes the model's inputs run along."""
        return 1 if self.task == "regress" else 2

    @cached_property
    def X(self) -> Matrix:
        return self.ready.X

    @property
    def y(self) -> Any:
        return self.ready.preparation.targets(self.dataset.y) if self.task == "regress" else super().y

    @property
    def target_scaling(self) -> Scaling:
        return self.ready.preparation.target_scaling or Scaling.none(1)

    def table(self) -> tuple[Matrix, Any]:
        labelled = self.task == "classify"
        y = (
            np.array(self.classes)[self.labels]
            if labelled
            else self.dataset.y.copy()
            if self.task == "regress"
            else None
        )
        return self.dataset.X.copy(), y

    def as_dataset(self) -> Dataset:
        return replace(self.dataset, classes=self.classes) if self.task == "classify" else self.dataset

    @property
    def preparation_plan(self) -> Plan:
        return self.plan

    def preparation(self) -> Preparation:
        return self.ready.preparation

    def with_plan(self, plan: Plan) -> TableDocument:
        return replace(self, plan=plan).derive()

    def with_formulation(self, name: str) -> Document:
        if LEARNERS[name].task != self.task:
            raise InputError("A table's task is chosen as it is read: see Data, How the table was read.")
        return super().with_formulation(name)

    def derive(self) -> TableDocument:
        prepared, needs = self.prepared, _needs(self.settings)
        if not (
            prepared and (prepared.plan, prepared.needs) == (self.plan, needs) and prepared.held_out is self.held_out
        ):
            rows = np.flatnonzero(~self.held_out)
            training = self.dataset if len(rows) == len(self) else self.dataset.take(rows)
            prepared = Inputs.of(self, Preparation.fit(self.plan, training, self.settings))
        kernel = replace(self.settings.kernel, gamma=default_gamma(self.settings.kernel.name, prepared.stand_in))
        return replace(self, prepared=prepared, settings=replace(self.settings, kernel=kernel))
