"""The lessons' files, and places in them."""

import tomllib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from svmstudio.errors import InputError

if TYPE_CHECKING:
    from svmstudio.study.lessons.schema import Lesson, Step

PREFIX = "lesson:"
_PACKAGE = Path(__file__).parents[2]
# A wheel has the assets inside the package, and a checkout beside it.
FOLDER = (_PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent) / "assets" / "lessons"


class Place(NamedTuple):
    name: str
    number: int = 1  # Of the step.
    done: bool = False  # Whether its action has been carried out.

    @property
    def lesson(self) -> Lesson:
        return lesson(self.name)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number - 1]

    def next(self) -> Place | None:
        """The step after this one, which may begin the next lesson."""
        if self.number < len(self.lesson.steps):
            return Place(self.name, self.number + 1)
        later = names()[names().index(self.name) + 1 :]
        return Place(later[0]) if later else None

    def previous(self) -> Place | None:
        if self.number > 1:
            return Place(self.name, self.number - 1)
        earlier = names()[: names().index(self.name)]
        return Place(earlier[-1], len(lesson(earlier[-1]).steps)) if earlier else None


@cache
def _files() -> dict[str, Path]:
    """A file is called NUMBER-NAME.toml, and the numbers give the course its order."""
    return {path.stem.partition("-")[2]: path for path in sorted(FOLDER.glob("[0-9]*-*.toml"))}


def names() -> list[str]:
    return list(_files())


def read(path: Path) -> Lesson:
    import msgspec

    from svmstudio.study.lessons.schema import Lesson

    try:
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), Lesson)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise InputError("The lesson {file} cannot be read: {cause}", file=path.name, cause=error) from error


@cache
def lesson(name: str) -> Lesson:
    if name not in _files():
        raise InputError('There is no lesson "{name}". Choose from: {names}.', name=name, names=", ".join(names()))
    return read(_files()[name])


def find(address: str, key_step: bool = False) -> Place:
    """Read lesson:NAME or lesson:NAME:STEP. Without a step it is the first or, if so asked, the lesson's key step."""
    name, colon, number = address.removeprefix(PREFIX).partition(":")
    count = len(lesson(name).steps)
    if not colon:
        return Place(name, lesson(name).key_step if key_step else 1)
    if number not in map(str, range(1, count + 1)):
        raise InputError('The lesson {name} has steps 1 to {count}, not "{step}".', name=name, count=count, step=number)
    return Place(name, int(number))


def texts() -> list[str]:
    """Return every string of every lesson that is to be translated, once each."""
    found = []
    for each in map(lesson, names()):
        found += [each.title, each.summary]
        found += [text for step in each.steps for text in (step.title, step.text, step.task, step.outcome)]
    return list(dict.fromkeys(found))
