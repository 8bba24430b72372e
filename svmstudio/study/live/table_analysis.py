"""Truthful ways to lay a table of many columns on a plane.

With f(x) as an axis, every row is drawn on its predicted side. The other views are slices: the
model on a plane through the mean, with the rows projected onto it, which may disagree with the
model at the rows themselves.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, is_sparse
from svmstudio.engine.model import Model
from svmstudio.language import tr
from svmstudio.study.document import Document
from svmstudio.study.learners.training import AnyFit
from svmstudio.study.learning.scaling import Scaling
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.notation import number
from svmstudio.study.table_document import TableDocument
from svmstudio.study.view import Axes, View

_CHECKED_ROWS = 20_000


def analyse(document: Document, fit: AnyFit, view: View, moving: bool = False) -> Analysis:
    if isinstance(document, TableDocument):
        return TableAnalysis(document, fit, view.machine, view.axes, moving=moving)
    return Analysis(document, fit, view.machine, moving=moving)


@dataclass(frozen=True, eq=False)
class TableAnalysis(Analysis):
    """The analysis of a table, whose `drawn` document holds the projected points."""

    document: TableDocument
    axes: Axes = None

    @cached_property
    def kind(self) -> str:
        """One of "score", "principal" and "columns"."""
        if isinstance(self.axes, tuple) and max(self.axes) < self.document.X.shape[1]:
            return "columns"
        return "principal" if self.axes == "principal" or self.shown is None else "score"

    @cached_property
    def _plane(self) -> tuple[Floats, Floats]:
        """Return the slice's origin, and its orthonormal axes as rows."""
        prepared, count = self.document.ready, self.document.dimensions
        if self.kind != "columns":
            return prepared.mean, prepared.principal[0][:count]
        assert isinstance(self.axes, tuple)
        basis = np.zeros((count, len(prepared.mean)))
        basis[np.arange(count), self.axes[:count]] = 1.0
        basis[1:] *= self.axes[0] != self.axes[1]
        return prepared.mean - basis.T @ (basis @ prepared.mean), basis

    @cached_property
    def drawn(self) -> Document:
        document, (origin, basis) = self.document, self._plane
        preparation = document.ready.preparation
        places = np.asarray(document.X @ basis.T) - basis @ origin
        # Each axis: its values as the model sees them, its name, and the offset and scale back to the user's units.
        shares = document.ready.principal[1] if self.kind != "columns" else ()
        axes = [
            (
                places[:, k],
                tr("Principal component {number} ({share:.0%} of the variance)", number=k + 1, share=share),
                0.0,
                1.0,
            )
            for k, share in enumerate(shares[: len(basis)])
        ]
        if isinstance(self.axes, tuple) and self.kind == "columns":
            units = {
                found[0]: found[1:]
                for k in range(len(document.dataset.features))
                if (found := preparation.column_of(k))
            }
            for k, column in enumerate(self.axes[: len(basis)]):
                name = preparation.names[column]
                name = name if column in units else tr("{column} (as prepared)", column=name)
                axes.append((places[:, k], name, *units.get(column, (0.0, 1.0))))
        if document.task == "regress":
            target = document.target_scaling
            units_of_y = (target.offset[0], target.scale[0])
            first = (
                (self.f, tr("Predicted {target}", target=document.target), *units_of_y)
                if self.kind == "score"
                else axes[0]
            )
            axes = [first, (document.y, document.target, *units_of_y)]
        elif self.kind == "score":
            axes = [(self.f, "f(x)", 0.0, 1.0), axes[0]]
        values, names, offsets, scales = zip(*axes, strict=True)
        scaling = Scaling(tuple(map(float, offsets)), tuple(map(float, scales)))
        points = scaling.undo(np.column_stack(values))
        return replace(document, points=points, columns=names, scaling=scaling, equal_axes=self.kind != "score")

    @property
    def has_field(self) -> bool:
        # These depend on more than lengths and angles, so a plane of theirs cannot be followed in four dimensions.
        symbols = self.kernel.form.symbols if self.kernel else frozenset()
        return self.kind == "score" or not {"chi2", "d", "saddle", "bowl"} & symbols

    @property
    def has_bumps(self) -> bool:
        return self.kind != "score"

    @property
    def is_quadrant(self) -> bool:
        return False

    def values_at(self, points: Floats) -> Floats:
        places = self.drawn.inputs(points)
        return places[:, :1] if self.kind == "score" else self._slice(places)

    def predict_at(self, points: Floats) -> Indices:
        """Return the class that the machines in view give to points of the picture."""
        values = self.values_at(points)
        return (
            self.fit.classes[self.model.decide(values)]
            if self.shown is None
            else np.array(self.sides)[(values[:, 0] > 0) * 1]
        )

    @cached_property
    def _slice(self) -> Callable[[Floats], Floats]:
        model = self.model
        return _restricted(model, *self._plane) if isinstance(model, Model) else model.on_plane(*self._plane)

    @cached_property
    def caption(self) -> str:
        document = self.document
        if self.kind == "score":
            if document.task == "regress":
                return tr("Predicted against actual: a row on the diagonal is predicted exactly.")
            return tr("f(x) runs across, so every row lies on the side that the model gives it.")
        if not self.has_field:
            return tr("A projection of the rows. This kernel's model cannot be drawn on it.")
        rest = (
            tr("It passes through the mean.")
            if self.kind == "principal"
            else tr("The other columns are at their means.")
        )
        step = (len(document) - 1) // _CHECKED_ROWS + 1
        points = self.drawn.points[::step]
        if document.task == "regress":
            gap = np.sqrt(np.mean((self.values_at(points)[:, 0] - self.f[::step]) ** 2)) * self.drawn.scaling.scale[1]
            found = tr(
                "This slice is {gap} (RMS) from the model at the sampled rows."
                if step > 1
                else "This slice is {gap} (RMS) from the model at the rows.",
                gap=number(gap),
            )
            return f"{found} {rest}"
        if self.shown is None:
            agrees = self.predict_at(points) == self.predicted[::step]
        else:
            agrees = (self.values_at(points)[:, 0] > 0) == (self.f[::step] > 0)
        found = tr(
            "This slice agrees with the model on {count:,} of {total:,} sampled rows."
            if step > 1
            else "This slice agrees with the model on {count:,} of {total:,} rows.",
            count=agrees.sum(),
            total=len(agrees),
        )
        return f"{found} {rest}"


def _restricted(model: Model, origin: Floats, basis: Floats) -> Callable[[Floats], Floats]:
    """Return the model on a plane, exactly, at the cost of four features however many there are.

    The plane spans at most three dimensions from the model's centre. All that a kernel of lengths
    and angles needs of a support vector is its part in those, and the length of the rest.
    """
    span = np.linalg.qr(np.vstack([basis, origin - model.centre]).T)[0]
    vectors, centre = model.vectors, model.centre
    if is_sparse(vectors):
        inside = vectors @ span - centre @ span
        squares = np.asarray(vectors.multiply(vectors).sum(axis=1)).ravel() - 2 * (vectors @ centre) + centre @ centre
    else:
        inside, squares = (vectors - centre) @ span, np.sum((vectors - centre) ** 2, axis=1)
    rest = np.sqrt(np.maximum(squares - np.sum(inside**2, axis=1), 0.0))
    small = replace(model, vectors=np.column_stack([inside, rest]), centre=np.zeros(span.shape[1] + 1))
    axes, start = np.pad(basis @ span, ((0, 0), (0, 1))), np.append((origin - centre) @ span, 0.0)
    return lambda places: small.values(start + np.einsum("ik,kj->ij", places, axes))
