"""The options that say which figure to make, and how it looks."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from svmstudio.errors import InputError
from svmstudio.language import in_english, speaking
from svmstudio.ui.starting import importing_qt


class _Row(click.ParamType):
    """The name of a row of the table of views or of animations, which are slow to import."""

    name = "name"

    def __init__(self, moving: bool) -> None:
        self._moving = moving

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        with importing_qt():
            from svmstudio.ui.figures.animations import ANIMATIONS
            from svmstudio.ui.figures.views import VIEWS

        names = list(ANIMATIONS if self._moving else VIEWS)
        return click.Choice(names, case_sensitive=False).convert(value, param, ctx)


def numbers(context: click.Context, option: click.Parameter, text: str | None) -> tuple[float, ...] | None:
    """Read as many numbers, parted by commas, as the option's metavar names."""
    if text is None:
        return None
    wanted = str(option.metavar)
    try:
        values = tuple(map(float, text.split(",")))
    except ValueError:
        values = ()
    if len(values) != len(wanted.split(",")) or not all(abs(value) <= 1e50 for value in values):
        raise click.BadParameter(f'it takes the numbers {wanted}; not "{text}".')
    return values


_VIEWS = (
    "Or lift, confusion, margins, roc, precision-recall, predictions, tuning, gram, convergence, step, probe, line, "
    "dual, cost, model, compare, gallery or active"
)
_OPTIONS = [
    click.option("--view", type=_Row(False), help=f"What to draw; boundary by default. {_VIEWS}."),
    click.option("--animate", type=_Row(True), help="Animate instead: lift, turn, smo, descent, C or gamma."),
    click.option("--size", metavar="SIZE", help="Such as 1920x1080, 85x70mm or 6in; in px, mm, cm, in or pt."),
    click.option("--dpi", type=float, metavar="N", help="300 for a physical size, 96 for one in pixels, else 192."),
    click.option("--font-size", "font", type=float, metavar="POINTS", help="By default it follows the size."),
    click.option("--marker-scale", "markers", type=float, default=1.0, metavar="X", help="Enlarge or shrink markers."),
    click.option("--title", default="", help="Plain text above the figure."),
    click.option("--legend/--no-legend", default=True, help="Draw the legend."),
    click.option("--caption/--no-caption", default=True, help="Write the model's settings below."),
    click.option(
        "--look", "scheme", type=click.Choice(["light", "dark", "print"], case_sensitive=False), default="light"
    ),
    click.option(
        "--language",
        type=click.Choice(["en", "fr"], case_sensitive=False),
        default="en",
        help="Of the figure's words and numbers.",
    ),
    click.option("--transparent", is_flag=True, help="Leave out the ground."),
    click.option("--frames", type=int, metavar="N", help="Of an animation; 60 by default."),
    click.option("--duration", "seconds", type=float, metavar="S", help="Of an animation, in seconds."),
    click.option("--sweep", metavar="FROM,TO", callback=numbers, help="The ends of a sweep of C or gamma."),
]
_LOOKS = ("dpi", "font", "markers", "title", "legend", "caption", "scheme", "transparent")
_MOTION = ("frames", "seconds", "sweep")


@contextmanager
def drawing_in(code: str) -> Iterator[None]:
    """Have what is drawn here speak that language. A refusal is the command's own output, and so is English."""
    from svmstudio.ui.translation import language_of

    try:
        with speaking(language_of(code)):
            yield
    except InputError as error:
        values = {name: in_english(value) if isinstance(value, str) else value for name, value in error.values.items()}
        raise InputError(error.template, **values) from error


def figure_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give the command one `order` in place of these options."""

    @functools.wraps(command)
    def gathered(view: str | None, animate: str | None, size: str | None, **rest: Any) -> None:
        with importing_qt():
            from svmstudio.ui.figures.animations import ANIMATIONS
            from svmstudio.ui.figures.exporting import Order
            from svmstudio.ui.figures.options import Options, Size

        given = {name: value for name in _LOOKS + _MOTION if (value := rest.pop(name)) is not None}
        if view and animate:
            raise InputError("Give --view for a figure or --animate for an animation, not both.")
        if not animate and given.keys() & set(_MOTION):
            raise InputError("--frames, --duration and --sweep go with --animate.")
        if animate and "sweep" in given and not ANIMATIONS[animate].swept:
            raise InputError("--animate {name} has no parameter for --sweep to set.", name=animate)
        options = Options(None if size is None else Size.parse(size), **given)
        command(order=Order(animate or view or "boundary", options, bool(animate)), **rest)

    for option in reversed(_OPTIONS):
        gathered = option(gathered)
    return gathered
