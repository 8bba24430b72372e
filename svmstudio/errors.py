"""The one error that users are meant to read."""

from functools import partial

from svmstudio.language import tr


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
