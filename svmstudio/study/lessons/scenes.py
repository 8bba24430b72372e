"""From a lesson's data to the document and the view that a step shows, before and after its action."""

import string
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.study import comparison
from svmstudio.study.bundled import load_bundled
from svmstudio.study.document import Document
from svmstudio.study.intake import from_dataset
from svmstudio.study.learning import active
from svmstudio.study.lessons.library import Place
from svmstudio.study.lessons.schema import Change, Data, Model
from svmstudio.study.parameters import KERNEL_PARAMETERS, MACHINE_PARAMETERS
from svmstudio.study.samples import default_recipe, open_sample, remake
from svmstudio.study.table_document import TableDocument
from svmstudio.study.view import Camera, Point, View

if TYPE_CHECKING:
    from svmstudio.study.live.analysis import Analysis

MOST_PLAYED = 10  # With more points than this placed or relabelled by hand, a scene is the user's own work.
_LOOKS = ("inside", "probe", "line", "machine", "axes", "bounds", "lifted")


class Scene(NamedTuple):
    document: Document
    view: View
    panel: str | None = None


@dataclass(frozen=True, eq=False)
class _Staged:
    """The `source` of a lesson's documents, which remembers the points as the lesson set them."""

    rows: frozenset[tuple[float, ...]]


def _rows(document: Document) -> Floats:
    return np.column_stack([document.points, document.labels, document.weights])


def is_play(document: Document) -> bool:
    """Whether it is a sample, or a lesson's scene with a few points changed: nothing that anyone would miss."""
    if not isinstance(document.source, _Staged):
        return document.recipe is not None or not len(document)
    staged = document.source.rows
    if not document.is_editable:
        return True
    return len(document) <= len(staged) + MOST_PLAYED and (
        sum(tuple(row) not in staged for row in _rows(document).tolist()) <= MOST_PLAYED
    )


def is_of_a_lesson(document: Document) -> bool:
    return isinstance(document.source, _Staged) and is_play(document)


def scene_at(place: Place) -> Scene:
    """Every step is built from nothing, so that it does not matter how it was reached."""
    lesson, step = place.lesson, place.step
    scene = changed(changed(Scene(_document(step.data or lesson.data), View()), lesson.scene), step.scene)
    source = _Staged(frozenset(map(tuple, _rows(scene.document).tolist())))
    scene = scene._replace(document=replace(scene.document, source=source, recipe=None))
    return changed(scene, step.action) if place.done else scene


def is_slow(place: Place) -> bool:
    """Whether its scene needs a table prepared or a model fitted."""
    lesson, step = place.lesson, place.step
    changes = lesson.scene, step.scene, *[step.action] * place.done
    return bool((step.data or lesson.data).table) or any(change.ask or change.keep for change in changes)


def changed(scene: Scene, change: Change) -> Scene:
    document = _with_model(_prepared(scene.document, change), change)
    if change.multiclass:
        document = document.with_parameters(multiclass=change.multiclass)
    document = _edited(document, change)
    if change.plots:
        document = comparison.with_plots(document, [_with_model(document, each).settings for each in change.plots], 0)
    panel = "inside" if change.inside else change.panel or scene.panel
    return Scene(document, _looked(scene.view, change), panel)


def is_carried_out(action: Change, document: Document, view: View) -> bool:
    """Whether the user has done by hand an action that only sets the model or the view."""
    settable = Change(learner=action.learner, kernel=action.kernel, set=action.set, multiclass=action.multiclass)
    if action == Change(step=action.step) and action.step != "last":
        return view.step == action.step
    settings, parameters = document.settings, KERNEL_PARAMETERS | MACHINE_PARAMETERS
    return (
        action == settable
        and action.learner in (None, settings.formulation)
        and (action.kernel or settings.kernel.name).replace(" ", "") == settings.kernel.name.replace(" ", "")
        and action.multiclass in (None, settings.multiclass)
        and all(
            parameters[name].applies(document) and np.isclose(parameters[name].read(document), value, atol=0)
            for name, value in action.set.items()
        )
    )


def _document(data: Data) -> Document:
    if data.table:
        return from_dataset(load_bundled(data.table))
    if data.sample:
        usual = default_recipe(data.sample)
        noise = usual.noise if data.noise is None else data.noise
        return remake(
            open_sample(data.sample), replace(usual, size=data.size or usual.size, noise=noise, seed=data.seed)
        )
    groups = data.points or []
    labels = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    classes = tuple(string.ascii_uppercase[: max(2, len(groups))])
    return Document.of([point for group in groups for point in group], labels, classes=classes).derive()


def _prepared(document: Document, change: Change) -> Document:
    if change.holdout is not None:
        document = document.hold_out(change.holdout)
    if isinstance(document, TableDocument) and (change.scaling or change.pca):
        plan = document.plan
        document = document.with_plan(replace(plan, scale=change.scaling or plan.scale, pca=change.pca or plan.pca))
    return document


def _with_model(document: Document, model: Model) -> Document:
    if model.learner:
        document = document.with_formulation(model.learner)
    if model.kernel:
        document = document.with_kernel(model.kernel)
    for name, value in model.set.items():
        document = (KERNEL_PARAMETERS | MACHINE_PARAMETERS)[name].change(document, value)
    return document


def _nearest(document: Document, place: Point) -> Indices:
    return np.linalg.norm(document.points - place, axis=1).argmin(keepdims=True)


def _solved(document: Document) -> Analysis:
    from svmstudio.study.live.analysis import Analysis, train

    return Analysis(document, train(document).run())


def _edited(document: Document, change: Change) -> Document:
    for label, points in enumerate(change.add):
        document = document.add(np.array(points), label) if points else document
    for start, end in change.move:
        document = document.move(_nearest(document, start), np.array([end]))
    if change.keep:
        document = document.remove(np.flatnonzero(_solved(document).alpha == 0))
    if change.hide_labels is not None:
        document = active.begin(document, change.hide_labels)
    for _ in range(change.ask):
        document = document.reveal(np.array([_solved(document).query]))
    return document


def _looked(view: View, change: Change) -> View:
    looks: dict[str, Any] = {name: value for name in _LOOKS if (value := getattr(change, name)) is not None}
    if change.step is not None:
        looks["step"] = None if change.step == "last" else change.step
    if change.camera:
        looks["camera"] = Camera(*change.camera[:2], raised=change.camera[2])
    layers = dict.fromkeys(view.layers, True) | change.layers
    shown = frozenset(name for name, on in layers.items() if on)
    return replace(view, layers=shown, comparing=view.comparing or bool(change.plots), **looks)
