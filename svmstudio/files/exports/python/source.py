"""Writing Python source. Users' text enters it only through `literal`, and so stays text."""

import base64
import math
import textwrap
import zlib
from collections.abc import Iterable
from typing import Any

import numpy as np

from svmstudio.engine.expression import Expression
from svmstudio.files.exports.machine import whole_exponent

_SPELT_OUT = 600  # Longer tables are packed: Python takes far longer to parse digits than to unpack bytes.
_SIGNS = {"add": "+", "sub": "-", "mul": "*", "div": "/"}
_CALLS = {"pow": "np.power({}, {})", "positive": "np.maximum({}, 0.0)", "neg": "(-{})"}

_UNPACK = '''
def unpack(kind, shape, text):
    """Return a long table, which is kept as its exact bytes."""
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), kind).reshape(shape).copy()
'''
_POWER = '''
def power(x, n):
    """Return x to a whole power, by squaring."""
    if n == 1:
        return x
    half = power(x * x, n // 2)
    return half * x if n % 2 else half
'''


def literal(value: Any) -> str:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(literal, value)) + "]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(key)}: {literal(each)}" for key, each in value.items()) + "}"
    return repr(str(value) if isinstance(value, str) else value)


class Source:
    """A script: its constants, then its functions. Imports and helpers are added as they are needed."""

    def __init__(self) -> None:
        self.standard: set[str] = set()
        self.imports = {"import numpy as np"}
        self._helpers: dict[str, None] = {}
        self._constants: list[str] = []
        self._blocks: list[str] = []

    def constant(self, name: str, value: Any, comment: str = "") -> None:
        text = self._array(value) if isinstance(value, np.ndarray) else literal(value)
        if len(text) > 100 and isinstance(value, list | tuple):
            text = "[\n" + "".join(f"    {literal(each)},\n" for each in value) + "]"
        self.derived(name, text, comment)

    def derived(self, name: str, code: str, comment: str = "") -> None:
        self._constants.append(f"# {comment}\n" * bool(comment) + f"{name} = {code}")

    def block(self, text: str) -> None:
        self._blocks.append(text)

    def function(self, signature: str, summary: str, lines: Iterable[str]) -> None:
        self.block(f"def {signature}:\n" + textwrap.indent("\n".join([f'"""{summary}"""', *lines]), "    "))

    def expression(self, tree: Expression, names: dict[str, str] | None = None) -> str:
        """Spell a lowered tree for NumPy. A symbol is the variable of its own name, unless `names` has it."""
        text = self._spelt(tree, names or {})
        return text[1:-1] if tree.head in _SIGNS else text

    def text(self, heading: str) -> bytes:
        imports = "".join(f"import {name}\n" for name in sorted(self.standard)) + "\n"
        imports += "\n".join(sorted(self.imports, key=lambda line: (line.startswith("from"), line)))
        parts = [f'"""{heading}"""\n\n{imports.strip()}', *self._helpers, "\n".join(self._constants), *self._blocks]
        return ("\n\n\n".join(part.strip() for part in parts) + "\n").encode()

    def _spelt(self, tree: Expression, names: dict[str, str]) -> str:
        if not tree.args:
            return literal(float(tree.value)) if tree.head == "number" else names.get(tree.head, tree.head)
        args = [self._spelt(arg, names) for arg in tree.args]
        if exponent := whole_exponent(tree):
            self._helpers[_POWER] = None
            return f"power({args[0]}, {exponent})"
        if tree.head in _SIGNS:
            return f"({args[0]} {_SIGNS[tree.head]} {args[1]})"
        return _CALLS.get(tree.head, f"np.{tree.head}({{}})").format(*args)

    def _array(self, array: Any) -> str:
        kind = "<f8" if array.dtype.kind == "f" else "<i8"
        if not array.size:
            return f'np.zeros({array.shape}, "{kind}")'
        if array.size <= _SPELT_OUT:
            rows = [literal(row) + "," for row in array.tolist()]
            if sum(map(len, rows)) < 70:
                return f"np.array({literal(array.tolist())})"
            lines = textwrap.wrap(" ".join(rows), 110, break_on_hyphens=False) if array.ndim == 1 else rows
            return "np.array([\n" + "".join(f"    {line}\n" for line in lines) + "])"
        self.standard |= {"base64", "zlib"}
        self._helpers[_UNPACK] = None
        packed = base64.encodebytes(zlib.compress(np.ascontiguousarray(array, kind).tobytes(), 1)).decode()
        return f'unpack("{kind}", {array.shape}, """\n{packed}""")'
