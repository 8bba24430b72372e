"""Numbers and formulas as people read them."""

import math
from collections.abc import Mapping, Sequence

from svmstudio.engine.expression import Expression
from svmstudio.engine.kernels import KernelForm
from svmstudio.engine.problems import Settings
from svmstudio.errors import InputError

SYMBOLS = {"C": "C", "nu": "ν", "epsilon": "ε", "gamma": "γ", "degree": "p", "coef0": "c₀"}

_LATEX = {
    "dot": r"s \cdot t",
    "r": r"\Vert s - t \Vert",
    "chi2": r"\sum\nolimits_k \frac{(s_k - t_k)^2}{s_k + t_k}",
    "cosine": r"\frac{s \cdot t}{\Vert s \Vert \, \Vert t \Vert}",
    "gamma": r"\gamma",
    "coef0": "c_0",
    "degree": "p",
    "d": "d",
    "x1": "x_1",
    "x2": "x_2",
    "add": "{0} + {1}",
    "sub": "{0} - {1}",
    "mul": r"{0} \, {1}",
    "div": r"\frac{{{0}}}{{{1}}}",
    "pow": "{{{0}}}^{{{1}}}",
    "neg": r"\text{{−}}{0}",
    "exp": r"\exp\left({0}\right)",
    "tanh": r"\tanh\left({0}\right)",
    "sqrt": r"\sqrt{{{0}}}",
    "positive": r"\max\left(0, {0}\right)",
    "group": r"\left({0}\right)",
}
# Enough for the coordinates of a lift, whose only power is a square.
_PLAIN = {"x1": "x₁", "x2": "x₂", "add": "{0} + {1}", "mul": "{0}{1}", "pow": "{0}²", "sqrt": "√{0} ", "group": "({0})"}
# The operations that need brackets as an argument of each of these.
_LOOSER = {"mul": ("add", "sub"), "neg": ("add", "sub"), "pow": ("add", "sub", "mul", "div", "neg", "dot")}


def _write(node: Expression, forms: Mapping[str, str]) -> str:
    if not node.args:
        return f"{node.value:g}" if node.head == "number" else forms[node.head]
    parts = [
        forms["group"].format(_write(arg, forms)) if arg.head in _LOOSER.get(node.head, ()) else _write(arg, forms)
        for arg in node.args
    ]
    return forms[node.head].format(*parts)


def latex_lines(form: KernelForm) -> list[str]:
    if form.lift:
        coordinates = r",\; ".join(_write(axis, _LATEX) for axis in form.lift)
        return [r"k(s, t) = \Phi(s) \cdot \Phi(t)", rf"\Phi(x) = ({coordinates})"]
    formula = form.formula
    if formula.head == "mul":  # Too long for one line.
        return ["k(s, t) = " + _write(formula.args[0], _LATEX), r"\times " + _write(formula.args[1], _LATEX)]
    return ["k(s, t) = " + _write(formula, _LATEX)]


def lift_axes(form: KernelForm) -> list[str]:
    return [_write(axis, _PLAIN) for axis in form.lift]


def number(value: float, digits: int = 3) -> str:
    """Write a number to so many significant digits, with a true minus sign, and in full up to a million."""
    rounded = float(f"{value:.{digits}g}") + 0.0
    text = f"{rounded:.{max(digits, 7)}g}" if 1e-4 <= abs(rounded) <= 1e6 else f"{rounded:.{digits}g}"
    return text.replace("e-0", "e-").replace("e+0", "e").replace("e+", "e").replace("-", "−")


def read_number(text: str) -> float:
    """Read a typed number, with a decimal point or comma."""
    cleaned = "".join(text.replace("−", "-").split())
    whole, comma, rest = cleaned.partition(",")
    if comma and len(rest) == 3 and rest.isdecimal() and whole.lstrip("+-0") and len(whole.lstrip("+-")) <= 3:
        raise InputError(
            '"{text}" could be thousands or a decimal. Type {large} or {small}.',
            text=text,
            large=whole + rest,
            small=f"{whole}.{rest}",
        )
    try:
        value = float(cleaned.replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise InputError('"{text}" is not a number. Type one such as 0.5 or 1e-3.', text=text)
    return value


def linear_form(coefficients: Sequence[float], names: Sequence[str]) -> str:
    """Write Σ coefficient · name, leaving out what is 0 to rounding."""
    largest = max(map(abs, coefficients))
    terms = [
        f"{'−' if value < 0 else '+'} {number(abs(value))} {name}".rstrip()
        for value, name in zip(coefficients, names, strict=True)
        if abs(value) > 1e-9 * largest
    ]
    text = " ".join(terms)
    return (text[2:] if text.startswith("+") else "−" + text[2:]) if terms else "0"


def describe(settings: Settings) -> str:
    """Name the model and the parameters that it uses."""
    values = [(name, getattr(settings, name)) for name in settings.form.parameters]
    values += [(name, getattr(settings.kernel, name)) for name in settings.kernel.form.parameters]
    parts = [f"{SYMBOLS[name]} = {number(value)}" for name, value in values]
    return ", ".join([settings.form.title, f"{settings.kernel.form.title} kernel", *parts])


def ticks(low: float, high: float, most: float) -> list[tuple[float, str]]:
    """Return round values between two others, at most about so many, each with its text."""
    rough = (high - low) / max(most, 1.5)
    if not 0 < rough < math.inf:
        return []
    power = math.floor(math.log10(rough))
    step = next(factor * 10.0**power for factor in (1, 2, 5, 10) if factor * 10.0**power >= rough)
    digits = min(16, max(1, math.floor(math.log10(max(abs(low), abs(high)))) - power + 1))
    first = math.ceil(low / step)
    values = [k * step for k in range(first, min(first + 50, math.floor(high / step) + 1))]
    return [(value, number(value, digits)) for value in values]


def axis_ticks(low: float, high: float, pixels: float, across: bool) -> list[tuple[float, str]]:
    """Return the ticks of an axis of that length, with room for their texts."""
    found = ticks(low, high, pixels / 56)
    longest = max((len(text) for _, text in found), default=0)
    return ticks(low, high, pixels / (9 * longest + 16)) if across and longest > 4 else found
