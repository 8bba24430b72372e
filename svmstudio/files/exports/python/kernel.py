"""A kernel's tree as NumPy source: `place` lifts and centres rows, and `kernel` compares two sets of them."""

from svmstudio.files.exports.machine import HEIGHTS, KernelSum
from svmstudio.files.exports.python.source import Source

_COORDINATES = {"x1": "{0}[:, 0]", "x2": "{0}[:, 1]"}
SQUARES = '''
def squares(X):
    """Return each row's squared length."""
    return np.einsum("ij,ij->i", X, X)
'''
_BY_COLUMN = [
    "{name} = np.zeros((len(X), len(V)))",
    "for x, v in zip(X.T, V.T):",
    "    step = x[:, None] - v",
    "    step *= step",
]
_CHI2 = [
    "if X.size and X.min() < 0:",
    '    raise ValueError("The chi-squared kernel takes no negative features.")',
    *(line.format(name="chi2") for line in _BY_COLUMN),
    "    step /= x[:, None] + np.maximum(v, 1e-300)",
    "    chi2 += step",
]


def _of(rows: str) -> dict[str, str]:
    return {name: text.format(rows) for name, text in _COORDINATES.items()}


def add_placing(source: Source, machine: KernelSum, centred: bool = True) -> None:
    lines = []
    if machine.lift:
        axes = ", ".join(source.expression(axis, _of("X")) for axis in machine.lift)
        lines.append(f"X = np.column_stack([{axes}])")
    if centred and machine.model.centre.any():
        source.constant("CENTRE", machine.model.centre, "Measuring from here changes nothing, and saves digits.")
        lines.append("X = X - CENTRE")
    source.function("place(X)", "Return prepared rows in the space that the kernel measures.", [*lines, "return X"])


def add_kernel(source: Source, machine: KernelSum, dot: str = "X @ V.T", theirs: str = "squares(V)") -> None:
    """`dot` is the code for all products of X's rows with V's, and `theirs` for the squared lengths of V's."""
    symbols, lines = machine.formula.symbols(), []
    from_norms = "r2" in symbols and not machine.needs_differences
    if from_norms or symbols & {"dot", "cosine"}:
        lines.append(f"dot = {dot}")
    if "cosine" in symbols:
        lines.append("cosine = dot / np.sqrt(np.maximum(squares(X), 1e-300))[:, None]")
        lines.append(f"cosine /= np.sqrt(np.maximum({theirs}, 1e-300))")
    if from_norms:
        short = f" * {machine.shortening!r}" * (machine.shortening != 1)
        lines += ["r2 = -2.0 * dot"] if "dot" in symbols else ["r2 = np.multiply(dot, -2.0, out=dot)"]
        lines += [f"r2 += squares(X)[:, None]{short}", f"r2 += {theirs}{short}", "np.maximum(r2, 0.0, out=r2)"]
    elif "r2" in symbols:
        lines += [*(line.format(name="r2") for line in _BY_COLUMN), "    r2 += step"]
    if "chi2" in symbols:
        lines += _CHI2
    for name in sorted(symbols & HEIGHTS.keys()):
        lines.append(f"{name} = np.outer({', '.join(source.expression(HEIGHTS[name], _of(M)) for M in 'XV')})")
    lines.append(f"return {source.expression(machine.formula)}")
    source.function("kernel(X, V)", "Return k(x, v) with a row for each of X and a column for each of V.", lines)
