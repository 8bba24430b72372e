"""From a subject and options to a file or a preview. Any thread may call these, once Qt's application exists."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QGuiApplication, QImage

from svmstudio.errors import InputError
from svmstudio.files.writing import write_atomically
from svmstudio.language import tr
from svmstudio.study.pictures import style
from svmstudio.study.progress import Report, unreported
from svmstudio.ui.figures.animations import ANIMATIONS, Animation, spread
from svmstudio.ui.figures.layout import caption_lines, lay_out
from svmstudio.ui.figures.options import MOST_FRAME_PIXELS, MOST_PIXELS, Options, Page
from svmstudio.ui.figures.reels import REEL_FORMATS, Reel, ReelFormat
from svmstudio.ui.figures.subject import Subject
from svmstudio.ui.figures.views import VIEWS, Figure
from svmstudio.ui.figures.writers import FORMATS, Format, bitmap

_LEAST_DENSITY = 2.0  # Of a vector figure's contours and field: it is sure to be enlarged.
_REST, _QUICKEST, _SLOWEST = 1200, 20, 700  # Milliseconds. Browsers slow down any frame that is quicker.


@dataclass(frozen=True)
class Order:
    """What to make: a row of `VIEWS` or, if it is `moving`, of `ANIMATIONS`."""

    name: str
    options: Options = field(default_factory=Options)
    moving: bool = False

    @property
    def row(self) -> Figure | Animation:
        return ANIMATIONS[self.name] if self.moving else VIEWS[self.name]

    @property
    def formats(self) -> Mapping[str, Format | ReelFormat]:
        return REEL_FORMATS if self.moving else FORMATS

    def page(self, suffix: str) -> Page:
        """Return the page for that format, or refuse what it cannot hold. This is quick."""
        kind = self.formats.get(suffix.lower())
        if kind is None:
            raise InputError(
                "A figure's name ends in {still}, and an animation's in {moving}.",
                still=", ".join(FORMATS),
                moving=", ".join(REEL_FORMATS),
            )
        page = Page.of(self.options, self.row.natural, self.moving)
        if isinstance(kind, ReelFormat):
            page.check(MOST_FRAME_PIXELS)
            if self.options.transparent and not kind.has_alpha:
                raise InputError("A GIF cannot be partly transparent. Choose WebP, or a light or dark ground.")
        elif not kind.is_vector:
            page.check(MOST_PIXELS)
        return page


def render(subject: Subject, order: Order, suffix: str, report: Report = unreported) -> bytes:
    page, options = order.page(suffix), order.options
    if order.moving:
        return REEL_FORMATS[suffix.lower()].write(_reel(subject, order, page, report))
    kind, plan = FORMATS[suffix.lower()], VIEWS[order.name].plan(subject, report)
    report(0, 0)
    shapes = lay_out(plan, options, page, max(page.density, _LEAST_DENSITY * kind.is_vector))
    report(0, 0)
    return kind.write(shapes, page, options.title or tr(order.row.title))


def export(path: Path, subject: Subject, order: Order, report: Report = unreported) -> None:
    write_atomically(path, render(subject, order, path.suffix, report), report)


def preview(subject: Subject, order: Order, page: Page, share: float, report: Report) -> QImage:
    """Return the figure, or the frame that share of the way through the animation."""
    if order.moving:
        film = ANIMATIONS[order.name].film(subject, order.options, lambda: report(0, 0))
        plan = film.frame(round(share * (film.length - 1)))
    else:
        plan = VIEWS[order.name].plan(subject, report)
    report(0, 0)
    return bitmap(lay_out(plan, order.options, page, page.density), page)


def _reel(subject: Subject, order: Order, page: Page, report: Report) -> Reel:
    animation, options, done = ANIMATIONS[order.name], order.options, 0
    film = animation.film(subject, options, lambda: report(done, options.frames))
    samples = spread(film.length)
    captions = [caption_lines(film.frame(k), options, page) for k in samples]
    # A caption whose numbers change may come to need one more line between the samples.
    lines = max(map(len, captions)) + any(each != captions[0] for each in captions)

    def frame(k: int) -> Image.Image:
        nonlocal done
        done += k == done
        report(done - 1, film.length)
        drawn = bitmap(lay_out(film.frame(k), options, page, page.density, lines), page)
        plain = drawn.convertToFormat(QImage.Format.Format_RGBA8888)
        image = Image.frombytes("RGBA", page.pixels, bytes(plain.constBits()))
        return image if options.transparent else image.convert("RGB")

    each = 1000 * (options.seconds or min(animation.seconds, film.length * _SLOWEST / 1000)) / film.length
    durations = [max(_QUICKEST, 10 * round(each / 10))] * film.length  # A GIF counts in hundredths of a second.
    durations[-1] += 0 if animation.cyclic else _REST
    inks = style.PAPER, style.INK, style.MUTED, style.ALERT, style.YOURS, *style.CLASS_COLOURS
    return Reel(frame, durations, samples, [page.look.colour(ink) for ink in inks])


def start_without_display() -> None:
    """Start as much of Qt as figures need."""
    if not QGuiApplication.instance():
        # Elsewhere the system's own platform needs no display, and the offscreen one would have no fonts.
        QGuiApplication(["svmstudio", *(("-platform", "offscreen") if sys.platform == "linux" else ())])
