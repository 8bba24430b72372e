"""Kernels and maps that users type. The text is parsed into a tree from a short list of forms, and never run."""

import ast
import math
import re
from collections.abc import Mapping

import numpy as np

from svmstudio.engine.expression import COEF0, DEGREE, DOT, GAMMA, X1, X2, Expression, R, call
from svmstudio.errors import InputError
from svmstudio.language import phrase, tr

MAX_LENGTH = 400
MAX_DEPTH = 30

_SPELLINGS = {"^": "**", "−": "-", "×": "*", "·": "*", "²": "**2", "³": "**3", "γ": "gamma", "σ": "sigma", "π": "pi"}
_SPELLINGS |= {"₁": "1", "₂": "2"}
_OPERATORS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "div", ast.Pow: "pow"}
_FUNCTIONS = ("exp", "tanh", "sqrt", "log", "abs", "sin", "cos")
_PI = Expression("number", value=math.pi)
_OF_KERNELS = {"r": R, "dot": DOT, "gamma": GAMMA, "coef0": COEF0, "degree": DEGREE, "pi": _PI}
_OF_MAPS = {"x": X1, "y": X2, "x1": X1, "x2": X2, "pi": _PI}
_RANGES = {
    "gamma": phrase("{key} must be a number, 0 or more"),
    "sigma": phrase("{key} must be a number above 0"),
    "degree": phrase("{key} must be a whole number"),
}
_MAP = re.compile(r"\s*z\s*=", re.IGNORECASE)
# No function takes two values, so a comma between digits is a decimal mark, unless it could part thousands.
_DECIMAL_COMMA = re.compile(r"(?<![\w.,])(?![1-9]\d{0,2},\d{3}(?!\d))(\d+),(?=\d)")


class FormulaError(InputError):
    """`start` and `end` are the characters at fault."""

    @property
    def cause(self) -> str:
        cause = str(self.values["cause"])
        return cause[0].upper() + cause[1:]

    @property
    def place(self) -> tuple[int, int]:
        return int(str(self.values["start"])), int(str(self.values["end"]))


def is_map(text: str) -> bool:
    """Whether it is a height for the points of the plane, z = g(x, y), rather than a kernel."""
    return _MAP.match(text) is not None


def parse(text: str, kernels: Mapping[str, Expression]) -> Expression:
    """Return the tree of a kernel, in which `kernels` can be named, or of the right side of a map."""
    return _Parser(text, kernels).tree()


class _Parser:
    def __init__(self, text: str, kernels: Mapping[str, Expression]) -> None:
        self._text = text
        if len(text) > MAX_LENGTH:
            raise self._fault(MAX_LENGTH, len(text), "it is longer than {most} characters", most=MAX_LENGTH)
        found = _MAP.match(text)
        self._names, self._kernels = (_OF_MAPS, {}) if found else (_OF_KERNELS, kernels)
        # The source is plain ASCII for Python's parser; `_origins` leads each of its characters back to the text.
        self._source, self._origins = "", []
        for k in range(found.end() if found else 0, len(text)):
            plain = " " if text[k].isspace() else _SPELLINGS.get(text[k], text[k].lower())
            if not re.fullmatch(r"[a-z0-9_+\-*/().,= ]+", plain):
                raise self._fault(k, k + 1, '"{sign}" has no meaning here', sign=text[k])
            if self._source or plain != " ":
                self._source += plain
                self._origins += [k] * len(plain)
        self._source = _DECIMAL_COMMA.sub(r"\1.", self._source)

    def _fault(self, start: int, end: int, cause: str, **values: object) -> FormulaError:
        template, cause = phrase('The formula "{text}", at character {column}: {cause}.'), tr(cause, **values)
        shown = self._text if len(self._text) <= 60 else self._text[:60] + "…"
        return FormulaError(template, text=shown, column=start + 1, start=start, end=end, cause=cause)

    def _fault_at(self, node: ast.AST, cause: str, **values: object) -> FormulaError:
        first, last = getattr(node, "col_offset", 0), getattr(node, "end_col_offset", 1)
        return self._fault(self._origins[first], self._origins[last - 1] + 1, cause, **values)

    def tree(self) -> Expression:
        if not self._source:
            raise self._fault(0, len(self._text), "it is empty")
        if glued := re.search(r"(?<![\w.])(?>\d+\.?\d*|\.\d+)(?>e[-+]?\d+)?(?=[a-z_(])", self._source):
            start = self._origins[glued.start()]
            raise self._fault(start, self._origins[glued.end()] + 1, "write a product with *, as in 2*r")
        try:
            body = ast.parse(self._source, mode="eval").body
        except (SyntaxError, RecursionError, MemoryError) as error:
            at = self._origins[min(getattr(error, "offset", None) or len(self._source), len(self._source)) - 1]
            uneven = self._source.count("(") != self._source.count(")")
            raise self._fault(at, at + 1, "the brackets do not match" if uneven else "it cannot be read here") from None
        tree = self._node(body, 0)
        if not tree.symbols() - {"gamma", "coef0", "degree"}:
            if self._names is _OF_MAPS:
                raise self._fault_at(body, "it must depend on the points, through x or y")
            raise self._fault_at(body, "it must depend on the points, through r, dot or a kernel's name")
        return tree

    def _node(self, node: ast.expr, depth: int) -> Expression:
        if depth > MAX_DEPTH:
            raise self._fault_at(node, "it has more than {most} levels of operations", most=MAX_DEPTH)
        tree = self._translate(node, depth + 1)
        with np.errstate(all="ignore"):
            if not tree.symbols() and not np.isfinite(tree.evaluate({})):
                raise self._fault_at(node, "this is not a finite number")
        return tree

    def _translate(self, node: ast.expr, depth: int) -> Expression:
        match node:
            case ast.Constant(value=int() | float() as value) if not isinstance(value, bool):
                return Expression("number", value=float(value) if value < 1e308 else math.inf)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                inside = self._node(operand, depth)
                return -inside if isinstance(sign, ast.USub) else inside
            case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _OPERATORS:
                first, second = self._node(left, depth), self._node(right, depth)
                if isinstance(operator, ast.Div) and not second.symbols() and second.evaluate({}) == 0:
                    raise self._fault_at(right, "this divides by 0")
                return call(_OPERATORS[type(operator)], first, second)
            case ast.Name(id=name) if name in self._names or name in self._kernels:
                return self._names.get(name) or self._kernels[name]
            case ast.Call(func=ast.Name(id=name), args=[argument], keywords=[]) if name in _FUNCTIONS:
                return call(name, self._node(argument, depth))
            case ast.Call(func=ast.Name(id=name), args=[]) if name in self._kernels:
                return self._with_numbers(name, node.keywords, depth)
            case ast.Call(func=ast.Name(id=name)) if name in self._kernels:
                raise self._fault_at(node, "name each of a kernel's parameters, as in rbf(gamma=2)")
            case ast.Call(func=ast.Name(id=name)) | ast.Name(id=name) if name in _FUNCTIONS:
                raise self._fault_at(node, "{name} takes one value in brackets", name=name)
            case ast.Call(func=ast.Name(id=name) as word) | (ast.Name(id=name) as word) if name not in self._names:
                known = ", ".join([*self._names, *_FUNCTIONS, *self._kernels])
                raise self._fault_at(word, 'there is no kernel or name "{name}". Use: {known}', name=name, known=known)
            case ast.Tuple():
                raise self._fault_at(node, "a comma cannot stand here; write decimals with a point")
        raise self._fault_at(node, "only numbers, names, + − * / ^ and brackets are allowed")

    def _with_numbers(self, name: str, keywords: list[ast.keyword], depth: int) -> Expression:
        tree = self._kernels[name]
        given: dict[str, float] = {}
        takes = [each for each in ("gamma", "degree", "coef0") if each in tree.symbols()] + ["sigma"] * (name == "rbf")
        for keyword in keywords:
            key, number = keyword.arg or "", self._node(keyword.value, depth)
            if key not in takes or key.replace("sigma", "gamma") in given:
                cause = phrase("{name} takes {takes}") if takes else phrase("{name} takes nothing")
                raise self._fault_at(keyword, cause, name=name, takes=", ".join(takes))
            value = math.nan if number.symbols() else float(number.evaluate({}))
            whole = 0 <= value <= 1000 and value == int(value)
            if not {"gamma": value >= 0, "sigma": 1e-100 < value < 1e100, "degree": whole}.get(key, value == value):
                raise self._fault_at(keyword, _RANGES.get(key, phrase("{key} must be a number")), key=key)
            given |= {"gamma": 0.5 / value**2} if key == "sigma" else {key: value}
        return tree.substitute(given)
