"""The options that the commands which fit have in common, and the method that they describe."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any

import click

from svmstudio.errors import InputError
from svmstudio.study.excerpts import quoted
from svmstudio.study.learners.table import FAMILIES, Setup, first_learner, parameters_of, usual_nu, with_learner

if TYPE_CHECKING:
    from svmstudio.study.dataset import Dataset
    from svmstudio.study.learning.method import Method

NUMBERS = ("C", "gamma", "degree", "coef0", "nu", "epsilon", "penalty", "rate", "steps", "passes", "neurons", "depth")


class Between(click.FloatRange):
    """A range that refuses NaN too."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        return self.fail(f"{value} is not a number.", param, ctx) if math.isnan(number) else number


def _choice(*names: str) -> click.Choice:
    return click.Choice(names, case_sensitive=False)


_OPTIONS = [
    click.option("--learner", metavar="NAME", help="svm by default; " + ", ".join(FAMILIES[1:]) + "."),
    click.option("--kernel", metavar="NAME", help="rbf by default; linear, poly, laplacian, chi2 and others."),
    click.option("-C", "C", type=float, help="The price of slack; 1 by default."),
    click.option("--gamma", type=float, help="By default, 1 / the sum of the prepared columns' variances."),
    click.option("--degree", type=float, metavar="INTEGER", help="Of poly; 3 by default."),
    click.option("--coef0", type=float, help="The kernel's constant; 1 for poly by default, else 0."),
    click.option("--nu", type=float, help="Use the nu form of the task; 0.05 by default for detection."),
    click.option("--epsilon", type=float, help="Half a regression's tube, in units of the scaled target; 0.1."),
    click.option("--penalty", type=float, help="The lambda of a kernel machine, spline or network."),
    click.option("--rate", type=float, help="Of gradient descent; 0.1."),
    click.option("--steps", type=int, metavar="N", help="The most steps of gradient descent; 10,000."),
    click.option("--passes", type=int, metavar="N", help="The most passes of the perceptron; 100."),
    click.option("--neurons", type=int, metavar="N", help="In the network's hidden layer; 16."),
    click.option("--depth", type=int, metavar="N", help="Of the tree; 5."),
    click.option("--multiclass", type=_choice("ovo", "ovr"), help="One-vs-one (default) or one-vs-rest."),
    click.option("--class-weight", metavar="WEIGHTS", help="balanced, none, or a list such as spam=5,ham=1."),
    click.option(
        "--scale",
        type=_choice("auto", "standard", "log", "range", "none"),
        default="auto",
        help="auto standardises a table's numbers; range is from -1 to 1.",
    ),
    click.option("--pca", type=click.IntRange(1), metavar="N", help="Keep N principal components."),
    click.option("--whiten/--no-whiten", default=True, help="Give each component a variance of 1 (default)."),
    click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, metavar="N", help="Of folds and samples."),
    click.option("--max-seconds", type=Between(0), default=math.inf, metavar="S", help="Stop solving after this long."),
]


@dataclass(frozen=True)
class Fitting:
    """The options as they were typed. None means that one was not given."""

    learner: str | None = None
    kernel: str | None = None
    C: float | None = None
    gamma: float | None = None
    degree: float | None = None
    coef0: float | None = None
    nu: float | None = None
    epsilon: float | None = None
    penalty: float | None = None
    rate: float | None = None
    steps: int | None = None
    passes: int | None = None
    neurons: int | None = None
    depth: int | None = None
    multiclass: str | None = None
    class_weight: str | None = None
    scale: Any = "auto"
    pca: int | None = None
    whiten: bool = True
    seed: int = 0
    max_seconds: float = math.inf

    @property
    def numbers(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in NUMBERS if getattr(self, name) is not None}


def fitting_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the options to a command, which receives them as one argument, `fitting: Fitting`."""

    @functools.wraps(command)
    def gathered(*arguments: Any, **given: Any) -> Any:
        fitting = Fitting(**{field.name: given.pop(field.name) for field in fields(Fitting)})
        return command(*arguments, fitting=fitting, **given)

    decorated: Callable[..., Any] = gathered
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def to_method(fitting: Fitting, dataset: Dataset) -> Method:
    """Return the method for that data. Numbers that it does not use are ignored."""
    from svmstudio.study.learning.method import Method
    from svmstudio.study.learning.preparation import Plan

    task, classes = dataset.task, dataset.classes
    name = first_learner(task, (fitting.learner or "svm").lower().replace("_", "-"))
    if fitting.nu is not None:
        name = {"c_svc": "nu_svc", "epsilon_svr": "nu_svr"}.get(name, name)
    settings = with_learner(
        Setup(nu=usual_nu(task), multiclass=fitting.multiclass or "ovo"), name, len(dataset.features)
    )
    weighting = (fitting.class_weight or "none") if task == "classify" else "none"
    balanced = weighting.lower() == "balanced"
    weights = None if balanced or weighting.lower() == "none" else _class_weights(weighting, classes)
    method = Method(settings, Plan(fitting.scale, fitting.pca, fitting.whiten), balanced, weights)
    if settings.form.has_kernel:
        method = method.with_kernel((fitting.kernel or "rbf").lower())
    used = parameters_of(method.settings)
    return method.with_parameters({name: value for name, value in fitting.numbers.items() if name in used})


def _class_weights(text: str, classes: tuple[object, ...]) -> tuple[float, ...]:
    from svmstudio.study.learning.matching import lookup

    pairs = [part.rpartition("=") for part in text.split(",")]
    places = lookup([label.strip() for label, _, _ in pairs], [str(name) for name in classes])
    weights = [1.0] * len(classes)
    for (label, sign, number), place in zip(pairs, places, strict=True):
        try:
            weight = float(number)
        except ValueError:
            weight = math.nan
        if place is None or not 0 < weight <= 1e12:
            raise InputError(
                '--class-weight takes balanced, none, or LABEL=WEIGHT pairs with weights above 0, not "{given}". '
                "The labels are {labels}.",
                given=label + sign + number,
                labels=quoted(classes),
            )
        weights[place] = weight
    return tuple(weights)
