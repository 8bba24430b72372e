"""New rows in a model's own terms: its columns by name, its codes for categories, and its classes."""

import math
from collections.abc import Sequence
from unicodedata import normalize

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Matrix
from svmstudio.errors import InputError
from svmstudio.language import phrase, tr
from svmstudio.study.dataset import Dataset, Feature, Label
from svmstudio.study.excerpts import quoted
from svmstudio.study.gaps import NO_VALUE
from svmstudio.study.learning.preparation import Preparation

_PLAIN = str.maketrans("₁₂", "12")  # Few keyboards type x₁, so x1 will do.
_KINDS = {"number": phrase("number"), "category": phrase("category"), "date": phrase("date"), "text": phrase("text")}


def places(names: Sequence[str], given: Sequence[str]) -> dict[str, int]:
    """Return where each name is among the given ones: as typed, or else but for letter case and spaces."""
    exact, taken = {name: k for k, name in enumerate(given)}, set(names)
    if taken <= exact.keys():
        return {name: exact[name] for name in names}
    similar: dict[str, list[int]] = {}
    for k, name in enumerate(given):
        if name not in taken:
            similar.setdefault(_folded(name), []).append(k)
    found = {name: [exact[name]] if name in exact else similar.pop(_folded(name), []) for name in names}
    return {name: at[0] for name, at in found.items() if len(at) == 1}


def _folded(name: str) -> str:
    return " ".join(normalize("NFC", name).translate(_PLAIN).casefold().split())


def positions(features: Sequence[Feature], given: Sequence[str]) -> list[int]:
    """Return where each feature is among the given names."""
    names = [feature.name for feature in features]
    place = places(names, given)
    if missing := [name.translate(_PLAIN) for name in names if name not in place]:
        raise InputError("The model needs columns that are missing: {names}.", names=quoted(missing))
    if len(set(given)) < len(given) and (twice := [name for name in names if given.count(name) > 1]):
        raise InputError("More than one column is called {names}. Rename the others.", names=quoted(twice))
    return [place[name] for name in names]


def from_dataset(dataset: Dataset, features: tuple[Feature, ...], preparation: Preparation | None) -> Matrix:
    """Recode a table that has categories of its own."""
    if dataset.features is features:  # Rows held out from the training table, whose rare levels are no error.
        return dataset.X
    order = positions(features, [feature.name for feature in dataset.features])
    X = dataset.X if order == list(range(len(dataset.features))) else dataset.X[:, order]
    for k, (feature, theirs) in enumerate(zip(features, (dataset.features[k] for k in order), strict=True)):
        if feature.kind != theirs.kind and {feature.kind, theirs.kind} != {"number", "date"}:
            raise InputError(
                '{file}: column "{name}" holds a {found}, and the model was trained on a {wanted}.',
                file=dataset.name,
                name=feature.name,
                found=tr(_KINDS[theirs.kind]),
                wanted=tr(_KINDS[feature.kind]),
            )
        if preparation and feature.kind == "category":
            X = X.copy() if X is dataset.X else X
            held = ~np.isnan(X[:, k].astype(np.float64))
            used, inverse = np.unique(X[held, k].astype(np.int64), return_inverse=True)
            X[held, k] = codes([theirs.levels[level] for level in used], preparation, k)[inverse]
    return X


def class_positions(dataset: Dataset, classes: tuple[Label, ...]) -> Indices:
    """Return each row's position in `classes`."""
    used, inverse = np.unique(dataset.y, return_inverse=True)
    labels = [str(dataset.classes[k]) for k in used]
    found = lookup(labels, [str(name) for name in classes])
    if unseen := [label for label, k in zip(labels, found, strict=True) if k is None]:
        raise InputError(
            "{file} has labels that training never saw: {unseen}. The model knows {known}. "
            "Correct them, or train on rows that have them.",
            file=dataset.name,
            unseen=quoted(unseen),
            known=quoted(classes),
        )
    return np.array(found, np.int64)[inverse]


def lookup(given: list[str], known: Sequence[str]) -> list[int | None]:
    """Match as typed; else +1, 1 and 1.0 are one number, unless either side tells them apart."""
    place = {name: k for k, name in enumerate(known)}
    mine, theirs = _by_value(given), _by_value(known)
    alias = {names[0]: theirs[v][0] for v, names in mine.items() if len(names) == len(theirs.get(v, ())) == 1}
    return [place.get(alias.get(name, name)) for name in given]


def meaning(name: str) -> object:
    try:
        return float(name)
    except ValueError:
        return name.strip().lower() if name.strip().lower() in ("true", "false") else name.strip()


def _by_value(names: Sequence[str]) -> dict[object, list[str]]:
    groups: dict[object, list[str]] = {}
    for name in names:
        groups.setdefault(meaning(name), []).append(name)
    return groups


def codes(texts: list[str], preparation: Preparation, k: int) -> Floats:
    """Return each text's position among the levels of feature k, or NaN for a gap."""
    feature, seen = preparation.features[k], preparation.seen_levels(k)
    tidy = [text if text in seen else normalize("NFC", text).strip() for text in texts]
    distinct = list(dict.fromkeys(tidy))
    known = dict(zip(distinct, lookup(distinct, feature.levels), strict=True))
    found = [at if at is not None and feature.levels[at] in seen else None for at in map(known.get, tidy)]
    if unseen := [text for text, at in zip(tidy, found, strict=True) if at is None and text.lower() not in NO_VALUE]:
        raise InputError(
            'Column "{name}" has categories that training never saw: {unseen}. The model knows {known}. '
            "Correct them, leave those cells empty, or train on rows that have them.",
            name=feature.name,
            unseen=quoted(unseen),
            known=quoted(sorted(seen)),
        )
    return np.array([math.nan if at is None else at for at in found], np.float64)
