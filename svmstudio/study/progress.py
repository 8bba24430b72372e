"""How long work tells of its progress, and learns that it is no longer wanted."""

from collections.abc import Callable

# Called with the steps done and their total. It raises Cancelled to end the work.
Report = Callable[[int, int], None]


class Cancelled(Exception):
    """The caller gave the work up before there was a result."""


def unreported(count: int, total: int) -> None:
    pass
