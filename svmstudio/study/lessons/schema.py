"""What a lesson's file may hold. docs/lessons.md explains each key."""

from collections.abc import Container
from typing import Annotated, Literal

from msgspec import Meta, Struct

from svmstudio.engine.kernels import kernel_form
from svmstudio.study.bundled import BUNDLED
from svmstudio.study.learners.table import LEARNERS
from svmstudio.study.learning.preparation import Scale
from svmstudio.study.parameters import KERNEL_PARAMETERS, MACHINE_PARAMETERS
from svmstudio.study.samples import SAMPLES
from svmstudio.study.view import LAYERS, Axes, Bounds, Point

Words = Annotated[str, Meta(min_length=1)]
Count = Annotated[int, Meta(ge=0)]
# A number as the text rounds it, or a bound such as "< 0.001". A list has one for each plot, or each coordinate.
Figure = Annotated[str, Meta(pattern=r"^([<>] )?-?\d+(\.\d+)?$")]
Claims = dict[str, Figure | list[Figure]]


class _Record(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


def _check(name: str | None, known: Container[str], kind: str) -> None:
    if name is not None and name not in known:
        raise ValueError(f'there is no {kind} "{name}"')


class Model(_Record, frozen=True):
    learner: str | None = None
    kernel: str | None = None
    set: dict[str, float] = {}

    def __post_init__(self) -> None:
        _check(self.learner, LEARNERS, "learner")
        if self.kernel:
            kernel_form(self.kernel)
        for name in self.set:
            _check(name, KERNEL_PARAMETERS | MACHINE_PARAMETERS, "parameter")


class Data(_Record, frozen=True):
    sample: str | None = None
    size: Annotated[int, Meta(ge=2)] | None = None
    noise: float | None = None
    seed: Count = 0
    table: str | None = None
    points: list[list[Point]] | None = None  # Those of each class.

    def __post_init__(self) -> None:
        _check(self.sample, SAMPLES, "sample")
        _check(self.table, BUNDLED, "table")
        if [self.sample, self.table, self.points].count(None) != 2:
            raise ValueError("give one of sample, table and points")


class Change(Model, frozen=True):
    """Something that the user could do by hand. What it does not name stays as it is."""

    holdout: Annotated[float, Meta(ge=0, lt=1)] | None = None
    scaling: Scale | None = None
    pca: Annotated[int, Meta(ge=1)] | None = None
    multiclass: Literal["ovo", "ovr"] | None = None
    add: list[list[Point]] = []  # To each class.
    move: list[tuple[Point, Point]] = []  # The point nearest the first place goes to the second.
    keep: Literal["support"] | None = None
    hide_labels: Count | None = None  # The seed that picks the few that stay.
    ask: Count = 0
    plots: list[Model] = []
    # What is looked at.
    panel: Literal["scores", "tune", "active", "gallery"] | None = None
    inside: Literal["dual", "probe", "line", "smo", "gram", "cost"] | None = None
    probe: Point | None = None
    line: tuple[Point, Point] | None = None
    step: Count | Literal["last"] | None = None
    machine: tuple[int, int] | None = None
    axes: Axes = None
    bounds: Bounds | None = None
    lifted: bool | None = None
    camera: tuple[float, float, float] | None = None  # Azimuth, elevation, and how far the points are raised.
    layers: dict[str, bool] = {}
    run: Literal["play", "map", "tune_for_me"] | None = None  # A command of the window's menus.

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in self.layers:
            _check(name, LAYERS, "layer")


class Step(_Record, frozen=True, kw_only=True):
    title: Words
    text: Words
    formula: list[Words] = []
    task: Words
    outcome: Words
    data: Data | None = None  # In place of the lesson's.
    scene: Change = Change()  # On top of the lesson's.
    action: Change
    before: Claims = {}
    after: Annotated[Claims, Meta(min_length=1)]
    view: str = "boundary"  # The figure that shows its point best,
    drawn: Literal["before", "after"] = "after"  # and on which side of the action.

    def __post_init__(self) -> None:
        if self.action == Change():
            raise ValueError("the action does nothing")


class Lesson(_Record, frozen=True, kw_only=True):
    title: Words
    summary: Words
    data: Data
    scene: Change = Change()
    key_step: int = 1  # The one that stands for the lesson in a figure.
    steps: Annotated[list[Step], Meta(min_length=1)]

    def __post_init__(self) -> None:
        if not 1 <= self.key_step <= len(self.steps):
            raise ValueError(f"key_step must be from 1 to {len(self.steps)}")
