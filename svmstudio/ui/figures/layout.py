"""A figure's parts on its page: the title, the view, the legend and the caption, from the top down."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from svmstudio.errors import InputError
from svmstudio.study.pictures import style
from svmstudio.study.pictures.legend import SWATCH
from svmstudio.study.pictures.shapes import Inset, Shape, Text
from svmstudio.ui.figures.options import Options, Page
from svmstudio.ui.painting import text_width

PAD = 10.0
_BODY, _TITLE = 12, 16
_LINE, _ROW, _TITLE_LINE, _BETWEEN = 16.0, 20.0, 22.0, 12.0


class Key(NamedTuple):
    """An entry of the legend."""

    name: str
    swatch: Sequence[Shape]


class Note(NamedTuple):
    text: str
    colour: style.Colour = style.MUTED
    essential: bool = False  # Whether the picture would mislead without it.


class Room(NamedTuple):
    width: float
    height: float
    density: float  # The pixels that a unit of length will get.


@dataclass(frozen=True, eq=False)
class Plan:
    """A view that is ready to be drawn, once its legend and its caption have taken their room."""

    draw: Callable[[Room], list[Shape]]
    keys: Sequence[Key] = ()
    notes: Sequence[Note] = ()
    label: Note | None = None  # What sets a frame of an animation apart from the others.
    least: tuple[float, float] = (200, 130)


def wrapped(text: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    for word in text.split(" ") if text else ():
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def caption_lines(plan: Plan, options: Options, page: Page) -> list[Note]:
    notes = [note for note in plan.notes if options.caption or note.essential]
    room = page.extent[0] - 2 * PAD
    return [note._replace(text=line) for note in notes for line in wrapped(note.text, _BODY, room)]


def lay_out_legend(keys: Sequence[Key], width: float) -> tuple[list[Shape], float]:
    shapes: list[Shape] = []
    x, top = PAD, 0.0
    for name, swatch in keys:
        room = min(text_width(name, _BODY) + 1, width - 2 * PAD - SWATCH[0] - 3)
        if x > PAD and x + SWATCH[0] + 3 + room > width - PAD:
            x, top = PAD, top + _ROW
        words = Text(name, x + SWATCH[0] + 3, top + SWATCH[1] / 2, (0, 0.5), _BODY, room=room)
        shapes += [Inset(list(swatch), x, top, *SWATCH), words]
        x += SWATCH[0] + 3 + room + _BETWEEN
    return shapes, top + _ROW + 4 if keys else 0.0


def lay_out(plan: Plan, options: Options, page: Page, density: float, lines: int = 0) -> list[Shape]:
    """Return the whole figure in its look. Keeping room for so many `lines` of caption holds an animation still."""
    (width, height), top = page.extent, PAD / 2
    room = width - 2 * PAD
    shapes: list[Shape] = []
    for line in wrapped(options.title.strip(), _TITLE, room):
        shapes.append(Text(line, width / 2, top + 4, (0.5, 0), _TITLE, room=room))
        top += _TITLE_LINE
    if plan.label:
        shapes.append(Text(plan.label.text, PAD, top + 4, (0, 0), 14, plan.label.colour, room=room))
        top += _TITLE_LINE
    captions = caption_lines(plan, options, page)
    legend, tall = lay_out_legend(plan.keys if options.legend else (), width)
    foot = height - PAD + 2 - _LINE * max(lines, len(captions))
    bottom = foot - tall - 2
    if width < plan.least[0] or bottom - top < plan.least[1]:
        raise InputError(
            "At {font:.3g} points the text leaves the picture no room. Make the figure larger or the font smaller, "
            "or leave out the legend.",
            font=page.font,
        )
    shapes.append(Inset(plan.draw(Room(width, bottom - top, density)), 0, top, width, bottom - top))
    shapes += [Inset(legend, 0, foot - tall, width, tall)] if legend else []
    for k, note in enumerate(captions):
        shapes.append(Text(note.text, PAD, foot + _LINE * k, (0, 0), _BODY, note.colour, room=room + 1))
    return page.look.apply(shapes)
