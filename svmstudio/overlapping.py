"""Settings of the whole process that several threads want at overlapping times."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import wraps


def overlapping(setting: Callable[[], AbstractContextManager[object]]) -> Callable[[], AbstractContextManager[None]]:
    """Make a context that is entered by the first to come, and left by the last to go."""
    lock, stack, users = threading.Lock(), ExitStack(), 0

    @contextmanager
    @wraps(setting)
    def share() -> Iterator[None]:
        nonlocal users
        with lock:
            if not users:
                stack.enter_context(setting())
            users += 1
        try:
            yield
        finally:
            with lock:
                users -= 1
                if not users:
                    stack.close()

    return share
