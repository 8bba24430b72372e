"""What the form of a kernel's tree proves about it. Failing to prove a thing says nothing against it."""

from collections.abc import Mapping

from svmstudio.engine.expression import Expression, R

_PRODUCTS = ("dot", "cosine", "saddle", "bowl")
_ROUGH = ("r", "chi2", "cosine", "tanh", "sqrt", "log", "abs", "sin", "cos", "positive")


def is_smooth(node: Expression) -> bool:
    return node == R**2 or (node.head not in _ROUGH and all(map(is_smooth, node.args)))


def is_positive(node: Expression, values: Mapping[str, float]) -> bool:
    """Sums, products and exponentials of kernels are kernels, and so are exp(−D) and 1 / (c + D) of a distance D."""
    if (value := node.constant(values)) is not None:
        return value >= 0
    match node.head, node.args:
        case ("add" | "mul", args):
            return all(is_positive(arg, values) for arg in args)
        case ("pow", (base, power)):
            exponent = power.constant(values)
            return exponent is not None and exponent >= 0 and exponent % 1 == 0 and is_positive(base, values)
        case ("div", (top, bottom)) if is_positive(top, values):
            terms = bottom.args if bottom.head == "add" else (bottom,)
            return all((term.constant(values) or 0) > 0 or _distance_sign(term, values) > 0 for term in terms)
        case ("exp", (inside,)):
            return _distance_sign(inside, values) < 0 or is_positive(inside, values)
    return node.head in _PRODUCTS


def _distance_sign(node: Expression, values: Mapping[str, float]) -> float:
    """Return the sign of c if the node is c times r, r² or the χ² distance, and else 0."""
    if node in (R, R**2) or node.head == "chi2":
        return 1.0
    if node.head == "neg":
        return -_distance_sign(node.args[0], values)
    if node.head in ("mul", "div"):
        for moving, fixed in (node.args, node.args[::-1])[: 1 + (node.head == "mul")]:
            if value := fixed.constant(values):
                return _distance_sign(moving, values) * (1 if value > 0 else -1)
    return 0.0
