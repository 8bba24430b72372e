"""What can be said and drawn of a model from a file, which has no rows but its support vectors."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from svmstudio.engine.arrays import Indices
from svmstudio.engine.model import Model
from svmstudio.files.exports.known import preparation_of
from svmstudio.files.exports.machine import KernelSum
from svmstudio.files.libsvm.predictor import LibsvmPredictor
from svmstudio.language import tr
from svmstudio.study.dataset import Dataset, Feature
from svmstudio.study.document import MAX_POINTS
from svmstudio.study.excerpts import quoted
from svmstudio.study.intake import unscaled
from svmstudio.study.learners.learnt import Examples, Learnt
from svmstudio.study.learners.table import Setup, learner_of, parameters_of
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.table_analysis import analyse
from svmstudio.study.notation import model_name, parameter_texts
from svmstudio.study.table_document import MAX_TABLE_CLASSES
from svmstudio.study.view import View

VIEW = View(frozenset(("field", "boundary", "margins", "band")))


class Portrait(NamedTuple):
    predictor: Predictor
    facts: list[tuple[str, str]]
    analysis: Analysis | None  # Of the support vectors, where their classes are known.


def portray(predictor: Predictor) -> Portrait:
    model, owners = predictor.model, _owners(predictor)
    analysis = _among_vectors(predictor, model, owners) if isinstance(model, Model) and owners is not None else None
    return Portrait(predictor, _facts(predictor), analysis)


def _owners(predictor: Predictor) -> Indices | None:
    """Return each support vector's class, which the sign of its coefficient gives away."""
    model = predictor.model
    if not (predictor.support_vectors and isinstance(model, Model)) or predictor.task == "regress":
        return None
    if predictor.task == "detect":
        return np.zeros(len(model.support), np.int64)
    if model.classes > 2 and model.scheme == "ovr":
        table = model.coefficients()
        return table.argmax(axis=1) if np.all(table.max(axis=1) > 0) else None
    return found[0] if (found := KernelSum(model).by_class) else None


def _facts(predictor: Predictor) -> list[tuple[str, str]]:
    settings, steps = predictor.settings, preparation_of(predictor)
    # LIBSVM's files keep the kernel's numbers, and no others.
    unknown = learner_of(settings).parameters if isinstance(predictor, LibsvmPredictor) else ()
    numbers = parameter_texts({name: value for name, value in parameters_of(settings).items() if name not in unknown})
    facts = [
        (tr("Model"), " · ".join([model_name(settings), *numbers])),
        (
            tr("Features"),
            tr("{count:,}: {names}", count=predictor.width, names=quoted([f.name for f in steps.features])),
        ),
        (tr("Target"), predictor.target or ""),
        (tr("Classes"), quoted(predictor.classes)),
    ]
    if count := predictor.support_vectors:
        facts.append((tr("Support vectors"), tr("{count:,}", count=count)))
    if not predictor.converged:
        facts.append((tr("Solver"), tr("Not converged: this is not the optimum.")))
    return [(name, value) for name, value in (*facts, (tr("Note"), predictor.warning or "")) if value]


def _among_vectors(predictor: Predictor, model: Model, owners: Indices) -> Analysis | None:
    if model.classes > MAX_TABLE_CLASSES or not 1 < len(owners) <= MAX_POINTS or model.vectors.shape[1] > 10**6:
        return None
    names = preparation_of(predictor).names
    if predictor.preparation:
        names = tuple(tr("{name} (as prepared)", name=name) for name in names[:2]) + names[2:]
    labels = owners if predictor.classes else None
    data = Dataset(model.vectors, tuple(map(Feature, names)), model.task, labels, predictor.classes, predictor.target)
    document = replace(unscaled(data), settings=Setup.of(predictor.settings))
    rows, classes = np.arange(len(owners)), np.arange(model.classes)
    examples = Examples(document.settings, document.X, owners, np.ones(len(rows)), rows, classes)
    analysis = analyse(document, Learnt(examples, replace(model, support=rows)), VIEW)
    analysis.prepare()
    return analysis
