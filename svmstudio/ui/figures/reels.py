"""The formats of an animation. Frames are encoded as they are drawn, so only a few are ever held."""

import io
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from svmstudio.language import phrase
from svmstudio.study.pictures.style import Colour

_COLOURS = 256
_COMMONEST = 24  # The colours of the largest areas are kept exactly.
_PIECE = 4096


class Reel(NamedTuple):
    frame: Callable[[int], Image.Image]
    durations: Sequence[int]  # Of each frame, in milliseconds.
    samples: Sequence[int]  # The frames that stand for all.
    inks: Sequence[Colour]  # Colours to keep exactly, if they are used.


class ReelFormat(NamedTuple):
    title: str
    write: Callable[[Reel], bytes]
    has_alpha: bool


def _codes(image: Image.Image) -> NDArray[np.uint32]:
    return np.frombuffer(image.tobytes("raw", "RGBX"), "<u4").reshape(image.height, image.width) & 0xFFFFFF


def _channels(codes: NDArray[np.uint32]) -> NDArray[np.uint8]:
    return codes.astype("<u4")[:, None].view(np.uint8)[:, :3]


class _Palette:
    """One palette for every frame, without dithering, so that what does not move does not flicker."""

    def __init__(self, samples: Sequence[NDArray[np.uint32]], inks: Sequence[Colour]) -> None:
        codes, counts = np.unique(np.concatenate(samples), return_counts=True)
        # By the root of their areas, soft fields get shades enough without starving the edges of the markers.
        weighted = _channels(np.repeat(codes, np.sqrt(counts).astype(np.int64)))
        used = np.intersect1d(codes, [int.from_bytes(ink[:3], "little") for ink in inks])
        common = _channels(np.union1d(used, codes[np.argsort(-counts, kind="stable")[:_COMMONEST]]))
        cut = Image.fromarray(np.ascontiguousarray(weighted[None])).quantize(_COLOURS - len(common))
        self.colours = np.vstack([common, np.reshape(cut.getpalette() or [], (-1, 3))]).astype(np.uint8)[:_COLOURS]
        # Pillow's own look-up drops two bits of each channel, which shows as bands in a field.
        self._known, self._places = np.zeros(1 << 24, bool), np.zeros(1 << 24, np.uint8)

    def places(self, codes: NDArray[np.uint32]) -> NDArray[np.uint8]:
        new, colours = np.unique(codes[~self._known[codes]]), self.colours.astype(np.int32)
        for start in range(0, len(new), _PIECE):
            piece = new[start : start + _PIECE]
            self._places[piece] = ((colours**2).sum(axis=1) - _channels(piece) @ (2 * colours.T)).argmin(axis=1)
        self._known[new] = True
        return self._places[codes]


def _gif(reel: Reel) -> bytes:
    palette = _Palette([_codes(reel.frame(k)).ravel() for k in reel.samples], reel.inks)
    parts: list[bytes] = []
    before = None
    for k, duration in enumerate(reel.durations):
        places = palette.places(_codes(reel.frame(k)))
        image = Image.fromarray(places)
        image.putpalette(palette.colours.tobytes())
        if before is None:
            parts += GifImagePlugin.getheader(image, info={"loop": 0})[0]
        changed = None if before is None else Image.fromarray(places != before).getbbox() or (0, 0, 1, 1)
        box = changed or (0, 0, *image.size)
        parts += GifImagePlugin.getdata(image.crop(box), box[:2], duration=duration, disposal=1)
        before = places
    return b"".join([*parts, b";"])


class _Drawn(Image.Image):
    """An image of many frames, each drawn when Pillow's encoder comes to it."""

    def __init__(self, reel: Reel) -> None:
        super().__init__()
        self._reel, self._at, self.n_frames = reel, -1, len(reel.durations)
        self.seek(0)

    def seek(self, frame: int) -> None:
        if frame > self._at:  # The encoder rewinds when it is done, and wants no picture then.
            image = self._reel.frame(frame)
            self._at, self.im, self._mode, self._size = frame, image.im, image.mode, image.size


def _webp(reel: Reel) -> bytes:
    file = io.BytesIO()
    options = {"lossless": True, "quality": 25, "method": 1, "kmin": 0, "kmax": 0}
    _Drawn(reel).save(file, "WEBP", save_all=True, duration=list(reel.durations), loop=0, **options)
    return file.getvalue()


REEL_FORMATS = {
    ".gif": ReelFormat(phrase("GIF animation"), _gif, False),
    ".webp": ReelFormat(phrase("WebP animation"), _webp, True),
}
