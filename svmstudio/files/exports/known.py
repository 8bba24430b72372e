"""What the translations understand. Anything else is refused, rather than exported without one of its steps."""

from dataclasses import fields

import numpy as np

from svmstudio.engine.model import Model
from svmstudio.language import tr
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.learning.preparation import Preparation

_STEPS = {
    "features",
    "vocabularies",
    "fill",
    "sources",
    "levels",
    "knees",
    "offset",
    "scale",
    "projection",
    "target_scaling",
}


def untranslatable(predictor: Predictor, reads_text: bool = False, any_model: bool = False) -> str | None:
    """Say why the format cannot follow the predictor's model or its preparation, if it cannot."""
    if not (any_model or isinstance(predictor.model, Model)):
        return tr("It holds only kernel machines, and this model is of another kind.")
    steps = predictor.preparation
    others = [getattr(steps, field.name) for field in fields(steps) if field.name not in _STEPS] if steps else []
    if (steps and type(steps) is not Preparation) or any(
        np.size(s) if isinstance(s, np.ndarray) else s for s in others
    ):
        return tr("It cannot prepare rows as this model does.")
    if steps and steps.vocabularies and not reads_text:
        return tr("It cannot turn text into numbers as this model does.")
    return None


def kernel_model(predictor: Predictor) -> Model:
    """Return the model of a predictor that is a kernel machine."""
    assert isinstance(predictor.model, Model)
    return predictor.model


def preparation_of(predictor: Predictor) -> Preparation:
    """Return the predictor's preparation, or one that does nothing."""
    count = predictor.width
    plain = np.arange(count), np.full(count, -1), None, np.zeros(count), np.ones(count)
    return predictor.preparation or Preparation(predictor.named_features, None, *plain)


def is_scaled(preparation: Preparation) -> bool:
    return bool(preparation.offset.any() or np.any(preparation.scale != 1))


def has_categories(preparation: Preparation) -> bool:
    return any(feature.kind == "category" for feature in preparation.features)


def target_units(predictor: Predictor) -> tuple[float, float]:
    """Return the (offset, scale) that take f to the target's own units."""
    scaling = predictor.preparation and predictor.preparation.target_scaling
    return (float(scaling.offset[0]), float(scaling.scale[0])) if scaling else (0.0, 1.0)


def category_codes(preparation: Preparation) -> dict[int, dict[str, int]]:
    """Return, for each column of categories, the code of every level that training saw."""
    return {
        k: {feature.levels[level]: level for level in preparation.levels[preparation.sources == k].tolist()}
        for k, feature in enumerate(preparation.features)
        if feature.kind == "category"
    }
