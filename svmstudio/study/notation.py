"""Numbers and formulas as people read them."""

import math
import re
from collections.abc import Mapping, Sequence

from svmstudio.engine.expression import Expression
from svmstudio.engine.kernels import KernelForm
from svmstudio.engine.problems import Settings
from svmstudio.errors import InputError
from svmstudio.language import current, listed, phrase, punctuated, tr
from svmstudio.study.learners.table import learner_of, parameters_of

SYMBOLS = {"C": "C", "nu": "ν", "epsilon": "ε", "gamma": "γ", "degree": "p", "coef0": "c₀"}
SYMBOLS |= {"penalty": "λ", "rate": "η", "steps": phrase("Steps"), "passes": phrase("Passes")}
SYMBOLS |= {"neurons": phrase("Neurons"), "depth": phrase("Depth")}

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
    "log": r"\log\left({0}\right)",
    "sin": r"\sin\left({0}\right)",
    "cos": r"\cos\left({0}\right)",
    "abs": r"\left|{0}\right|",
    "saddle": r"s_1 s_2 t_1 t_2",
    "bowl": r"\Vert s \Vert^2 \Vert t \Vert^2",
    "times": r"{0} \times {1}",
    "number": r"\text{{{0}}}",
    "group": r"\left({0}\right)",
}
# For the coordinates of a lift.
_PLAIN = {"x1": "x₁", "x2": "x₂", "add": "{0} + {1}", "sub": "{0} − {1}", "mul": "{0}{1}", "times": "{0}·{1}"}
_PLAIN |= {"div": "{0}/{1}", "pow": "{0}^{1}", "neg": "−{0}", "abs": "|{0}|", "number": "{0}", "group": "({0})"}
_PLAIN |= {name: name + "({0})" for name in ("exp", "tanh", "sqrt", "log", "sin", "cos")}
_SUMS = ("add", "sub")
_COMPOUND = (*_SUMS, "mul", "div", "neg", "pow", "dot", "cosine", "chi2", "saddle", "bowl")
# The operations that need brackets as each argument of these.
_LOOSER = {
    "sub": ((), _SUMS),
    "mul": ((*_SUMS, "chi2"), (*_SUMS, "neg")),
    "neg": (_SUMS,),
    "pow": (_COMPOUND, ()),
}
_LOOSER_IN_A_LINE = _LOOSER | {
    "pow": (_COMPOUND, _COMPOUND),
    "div": (_SUMS, _COMPOUND),
    "mul": ((*_SUMS, "div"), (*_SUMS, "neg")),
}


def _write(node: Expression, forms: Mapping[str, str]) -> str:
    if not node.args:
        return forms["number"].format(number(node.value, 6)) if node.head == "number" else forms[node.head]
    looser = (_LOOSER_IN_A_LINE if forms is _PLAIN else _LOOSER).get(node.head, ((), ()))
    parts = [
        forms["group"].format(_write(arg, forms)) if arg.head in heads else _write(arg, forms)
        for arg, heads in zip(node.args, looser, strict=False)
    ]
    # Side by side, only a number and a letter, or two letters, read as a product.
    if forms is _PLAIN:
        juxtaposed = parts[-1].startswith("x")
    else:
        clashing = (r"\text", r"\frac", *(("s ",) if node.args[0].head not in ("gamma", "number") else ()))
        juxtaposed = not parts[-1].lstrip("{").startswith(clashing)
    return forms["times" if node.head == "mul" and not juxtaposed else node.head].format(*parts)


def punctuated_latex(line: str) -> str:
    """Where the comma is decimal, a semicolon parts coordinates."""
    return line.replace(r", \, ", r" \; ; \; ") if current().decimal_comma else line


def latex_lines(form: KernelForm) -> list[str]:
    if form.lift:
        coordinates = punctuated_latex(r", \, ".join(_write(axis, _LATEX) for axis in form.lift))
        return [r"k(s, t) = \Phi(s) \cdot \Phi(t)", rf"\Phi(x) = ({coordinates})"]
    formula = form.formula
    whole = _write(formula, _LATEX)
    if len(whole) < 90 or formula.head not in ("mul", "add"):
        return ["k(s, t) = " + whole]
    # Too long for one line.
    sign, loose = (r"\times ", _SUMS) if formula.head == "mul" else ("+ ", ())
    left, right = (
        (_LATEX["group"] if arg.head in loose else "{0}").format(_write(arg, _LATEX)) for arg in formula.args
    )
    return ["k(s, t) = " + left, sign + right]


def lift_axes(form: KernelForm) -> list[str]:
    return [re.sub(r"\^2(?![\d.e])", "²", _write(axis, _PLAIN)).replace("sqrt(2)", "√2 ") for axis in form.lift]


def number(value: float, digits: int = 3) -> str:
    """Write a number to so many significant digits, with a true minus sign, and in full up to a million."""
    rounded = float(f"{value:.{digits}g}") + 0.0
    text = f"{rounded:.{max(digits, 7)}g}" if 1e-4 <= abs(rounded) <= 1e6 else f"{rounded:.{digits}g}"
    if current().decimal_comma and "e" not in text and 1e4 <= abs(rounded) < math.inf:
        text = f"{rounded:,.{max(digits, 7)}g}"
    return punctuated(text).replace("e-0", "e-").replace("e+0", "e").replace("e+", "e").replace("-", "−")


def duration(seconds: float) -> str:
    return f"{number(seconds * 1e3, 2)} ms" if seconds < 1 else f"{number(seconds)} s"


def read_number(text: str) -> float:
    """Read a typed number, with a decimal point or comma. Where commas part thousands, "1,000" is refused."""
    cleaned = "".join(text.replace("−", "-").split())
    whole, comma, rest = cleaned.partition(",")
    grouped = comma and len(rest) == 3 and rest.isdecimal() and whole.lstrip("+-0") and len(whole.lstrip("+-")) <= 3
    if grouped and not current().decimal_comma:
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
    return ", ".join(filter(None, [model_name(settings), listed(parameter_texts(parameters_of(settings)))]))


def model_name(settings: Settings) -> str:
    learner, kernel = learner_of(settings), settings.kernel
    named = tr("{name} kernel", name=tr(kernel.form.title)) if kernel.is_named else kernel.name
    return ", ".join([tr(learner.title), *[named] * learner.has_kernel])


def parameter_texts(values: Mapping[str, float]) -> list[str]:
    return [f"{tr(SYMBOLS[name])} = {number(value, 3 if abs(value) < 1e3 else 6)}" for name, value in values.items()]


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
