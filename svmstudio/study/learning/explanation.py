"""Why a model of text says what it does: the part that each word plays."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix
from svmstudio.engine.model import Model
from svmstudio.engine.multiclass import contests
from svmstudio.study.dataset import Label, table_of
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.learning.preparation import Preparation
from svmstudio.study.learning.words import Passage, Vocabulary

MOST_LEFT_OUT = 300  # Each costs a prediction on nearly the whole text.


class Weight(NamedTuple):
    word: str
    value: float


@dataclass(frozen=True, eq=False)
class Explanation:
    """Among many classes, f is the lead of the predicted one over the next, which are then the `sides`."""

    answer: Label  # A class, a quantity, or 1 for usual and −1 for an outlier.
    sides: tuple[int, int] | None  # The model's classes that a negative and a positive f speak for.
    f: float
    words: list[Weight]  # The heaviest first. See `is_exact`.
    unknown: list[str]  # Words that training never saw.
    untried: int  # Known words that were not left out in turn, since there were too many.
    normal: Floats | None  # The weight of each word of the vocabulary, if the model is linear.

    @property
    def is_exact(self) -> bool:
        """Whether `words` are terms of a sum that makes f. If not, each is what f loses without that word."""
        return self.normal is not None

    @property
    def rest(self) -> float:
        """The bias, and the part of any other columns."""
        return self.f - sum(weight.value for weight in self.words)


def explain(predictor: Predictor, vocabulary: Vocabulary, text: str, row: Matrix = None) -> Explanation:
    """Explain a text in that vocabulary's column. The other columns are those of a raw `row`, or else gaps."""
    preparation, passage = predictor.preparation, Passage(text)
    assert preparation is not None

    def values_for(texts: list[Passage]) -> Floats:
        gaps = [[Passage()] if each.kind == "text" else np.full(1, np.nan) for each in preparation.features]
        rows = np.repeat(table_of(gaps) if row is None else row[None, :], len(texts), axis=0)
        rows[:, vocabulary.feature] = np.fromiter(texts, object)
        return predictor.values(rows)

    values, bag = values_for([passage]), vocabulary.apply([passage])
    decided = predictor.model.decide(values)[0].item()
    sides, contrast = _contest(predictor, values)
    f, normal = float(values[0] @ contrast), _normal(predictor, preparation, vocabulary, contrast)
    if normal is not None:
        tried, parts = bag.indices, bag.data * normal[bag.indices]
    else:
        tried = bag.indices[np.argsort(-bag.data, kind="stable")[:MOST_LEFT_OUT]]
        parts = f - values_for([passage.without(vocabulary.words[k]) for k in tried]) @ contrast
    words = [Weight(vocabulary.words[tried[k]], float(parts[k])) for k in np.argsort(-np.abs(parts), kind="stable")]
    unknown = [word for word in passage.counts if word not in vocabulary.places]
    answer = predictor.classes[decided] if predictor.task == "classify" else decided
    return Explanation(answer, sides, f, words, unknown, bag.nnz - len(tried), normal)


def weightiest(vocabulary: Vocabulary, normal: Floats, count: int) -> tuple[list[Weight], list[Weight]]:
    """Return the words of most negative weight, and those of most positive."""
    order = np.argsort(normal, kind="stable")
    low, high = ([Weight(vocabulary.words[k], float(normal[k])) for k in end[:count]] for end in (order, order[::-1]))
    return [each for each in low if each.value < 0], [each for each in high if each.value > 0]


def _contest(predictor: Predictor, values: Floats) -> tuple[tuple[int, int] | None, Floats]:
    """Return the two classes at stake, and the sum of the model's outputs that decides between them."""
    count, outputs = len(predictor.classes), values.shape[1]
    if outputs == 1:
        return (0, 1) if count else None, np.ones(1)
    first, second = np.argsort(-predictor.scores(values)[0], kind="stable")[:2].tolist()
    contrast = np.zeros(outputs)
    if predictor.model.scheme == "ovo":
        contrast[contests(count, "ovo").index((min(first, second), max(first, second)))] = np.sign(first - second)
    else:
        contrast[[first, second]] = 1, -1
    return (second, first), contrast


def _normal(predictor: Predictor, preparation: Preparation, vocabulary: Vocabulary, contrast: Floats) -> Floats | None:
    if not (isinstance(predictor.model, Model) and predictor.model.kernel.form.is_linear):
        return None
    normal = contrast @ predictor.model.normals
    normal = normal @ preparation.projection.axes if preparation.projection else normal
    unit = preparation.target_scaling.scale[0] if preparation.target_scaling else 1.0
    earlier = (each for each in preparation.vocabularies if each.feature < vocabulary.feature)
    start = len(preparation.sources) + sum(len(each.words) for each in earlier)
    return normal[start : start + len(vocabulary.words)] * unit
