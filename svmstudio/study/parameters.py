"""The numbers that the user can set, from which the forms are built."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from svmstudio.errors import InputError
from svmstudio.language import phrase, tr
from svmstudio.study.document import MAX_POINTS, Document
from svmstudio.study.learners.table import parameters_of
from svmstudio.study.notation import SYMBOLS
from svmstudio.study.samples import SAMPLES, remake


@dataclass(frozen=True)
class Parameter:
    symbol: str
    meaning: str
    applies: Callable[[Document], bool]
    read: Callable[[Document], float]
    write: Callable[[Document, float], Document]
    # The slider's range. A typed value may lie outside it.
    low: float
    high: float
    logarithmic: bool = False
    whole: bool = False

    def span(self, value: float) -> tuple[float, float]:
        """Return a slider's range that holds the value. A logarithmic one shifts by whole decades."""
        if not (self.logarithmic and 1e-290 < value < 1e290) or self.whole or self.low <= value <= self.high:
            return self.low, self.high
        shift = 10.0 ** round(math.log10(value / math.sqrt(self.low * self.high)))
        return self.low * shift, self.high * shift

    def change(self, document: Document, value: float) -> Document:
        if self.whole and value != round(value):
            raise InputError("{name} must be a whole number.", name=tr(self.symbol))
        return document if value == self.read(document) else self.write(document, round(value) if self.whole else value)


def _setting(name: str, meaning: str, low: float, high: float, logarithmic: bool = False) -> Parameter:
    return Parameter(
        phrase("Degree") if name == "degree" else SYMBOLS[name],
        meaning,
        lambda document: name in parameters_of(document.settings),
        lambda document: document.value(name),
        lambda document, value: document.with_parameters(**{name: value}),
        low,
        high,
        logarithmic,
        whole=name in ("degree", "steps", "passes", "neurons", "depth"),
    )


def _with_sigma(document: Document, sigma: float) -> Document:
    if not 1e-150 < sigma < 1e150:
        raise InputError("σ must be above 0.")
    return document.with_parameters(gamma=0.5 / sigma**2)


KERNEL_PARAMETERS = {
    "gamma": _setting(
        "gamma", phrase("How fast the kernel changes. A larger γ allows tighter curves."), 1e-3, 1e3, True
    ),
    "sigma": Parameter(
        "σ",
        phrase("The width of each bump, which is γ by another name: γ = 1 / (2σ²)."),
        lambda document: (
            document.settings.kernel.name == "rbf" and parameters_of(document.settings).get("gamma", 0) > 0
        ),
        lambda document: (2 * document.value("gamma")) ** -0.5,
        _with_sigma,
        1e-2,
        1e2,
        logarithmic=True,
    ),
    "degree": _setting("degree", phrase("p, the polynomial's degree."), 1, 11),
    "coef0": _setting("coef0", phrase("The constant in the kernel's formula."), -5, 5),
}
MACHINE_PARAMETERS = {
    "C": _setting(
        "C", phrase("The price of slack. A small C buys a wide margin; a large one, few errors."), 1e-3, 1e6, True
    ),
    "nu": _setting(
        "nu",
        phrase("At most this share of the points has slack; at least this share is support vectors."),
        1e-3,
        1,
        True,
    ),
    "epsilon": _setting("epsilon", phrase("Half the tube's width: errors up to ε cost nothing."), 1e-3, 10, True),
    "penalty": _setting(
        "penalty",
        phrase("The price of a complex model. A large λ smooths; a small one fits each point."),
        1e-6,
        1e3,
        True,
    ),
    "rate": _setting("rate", phrase("The learning rate: each step is η times the gradient."), 1e-3, 10, True),
    "steps": _setting("steps", phrase("The most steps that the descent may take."), 1, 100_000, True),
    "passes": _setting("passes", phrase("The most times that it may go through the points."), 1, 10_000, True),
    "neurons": _setting("neurons", phrase("In the hidden layer. Each adds one soft step."), 1, 200, True),
    "depth": _setting("depth", phrase("The most questions on the way to an answer."), 1, 20),
}


_INGREDIENTS = {
    "size": (phrase("Size"), phrase("The size must be from {least:,} to {most:,}.")),
    "noise": (phrase("Noise"), phrase("The noise must be from {least:,} to {most:,}.")),
    "seed": (phrase("Seed"), phrase("The seed must be from {least:,} to {most:,}.")),
}


def _ingredient(name: str, meaning: str, least: float, most: float, low: float, high: float) -> Parameter:
    title, refusal = _INGREDIENTS[name]

    def write(document: Document, value: float) -> Document:
        if not least <= value <= most:
            raise InputError(refusal, least=least, most=most)
        assert document.recipe
        return replace(remake(document, replace(document.recipe, **{name: value})), source=document.source)  # type: ignore[arg-type]

    return Parameter(
        title,
        meaning,
        lambda document: document.recipe is not None and not SAMPLES[document.recipe.name].fixed,
        lambda document: getattr(document.recipe, name),
        write,
        low,
        high,
        logarithmic=name == "size",
        whole=name != "noise",
    )


SAMPLE_PARAMETERS = {
    "size": _ingredient("size", phrase("How many points the sample has."), 2, MAX_POINTS, 10, 20_000),
    "noise": _ingredient("noise", phrase("The standard deviation of the scatter added to each point."), 0, 100, 0, 1),
    "seed": _ingredient("seed", phrase("The same seed gives the same points."), 0, 2**31 - 1, 0, 50),
}
