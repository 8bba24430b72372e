"""The one error that users are meant to read."""

from functools import partial

from svmstudio.language import phrase, tr

# The commonest of the system's own messages, which Python gives in English.
_SYSTEM_CAUSES = (
    phrase("No such file or directory"),
    phrase("Permission denied"),
    phrase("Is a directory"),
    phrase("Not a directory"),
    phrase("No space left on device"),
    phrase("Read-only file system"),
    phrase("File name too long"),
)


def cause_of(error: OSError) -> str:
    cause = error.strerror or str(error)
    return tr(cause) if cause in _SYSTEM_CAUSES else cause


class InputError(ValueError):
    """Bad input, with a message that names the place, the cause and the way out.

    The template is kept apart from its values, so that the window can translate it and so that
    braces in a user's text stay text.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(tr(template, **values))
        self.template = template
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        # joblib sends errors between processes.
        return partial(type(self), self.template, **self.values), ()
