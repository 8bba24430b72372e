"""Which files of a folder are its rows."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple
from unicodedata import normalize

from svmstudio.errors import InputError, cause_of
from svmstudio.files.readers import limits

Content = Literal["images", "texts"]
PAGES = (".html", ".htm", ".xhtml")
IMAGES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tif", ".tiff", ".webp", ".pgm", ".ppm", ".pbm", ".pnm")
_TEXTS = (".txt", ".text", ".md", ".eml", *PAGES)
_SERIAL = re.compile(r"|\.[0-9]+|\.[0-9a-f]{8,}")  # Archives of mail and news number their files.
_HOUSEKEEPING = ("__macosx", "thumbs.db", "desktop.ini", "icon\r", "@eadir", "__pycache__")


class Entry(NamedTuple):
    path: Path
    name: str  # From the folder that was opened, with forward slashes.

    @property
    def label(self) -> str | None:
        return self.name.partition("/")[0] if "/" in self.name else None

    @property
    def content(self) -> Content | None:
        suffix = self.path.suffix.lower()
        return "images" if suffix in IMAGES else "texts" if suffix in _TEXTS or _SERIAL.fullmatch(suffix) else None


def list_files(folder: Path) -> list[Entry]:
    """Return the files at any depth that are not hidden, with 2.png before 10.png."""
    if not folder.is_dir():
        return [Entry(folder, _printable(folder.name))]
    found = []
    try:
        for count, entry in enumerate(_walk(folder), 1):
            if count > limits.MAX_FILES:
                raise InputError(
                    "{file} holds more than {limit:,} files. Use a sample of them.", file=folder, limit=limits.MAX_FILES
                )
            found += [entry] if entry else []
    except OSError as error:
        raise InputError(
            "{file} cannot be read: {reason}. Check its name and permissions.",
            file=error.filename,
            reason=cause_of(error),
        ) from error
    return sorted(found, key=lambda entry: (re.sub("[0-9]+", lambda m: m[0].zfill(20), entry.name), entry.name))


def _walk(folder: Path) -> Iterator[Entry | None]:
    """Yield None for whatever is passed over, which counts towards the limit too."""
    waiting, seen = [(folder, "")], {folder.resolve(), *folder.resolve().parents}
    for path, prefix in waiting:
        with os.scandir(path) as items:
            for item in items:
                name, inner = prefix + _printable(item.name), Path(item.path)
                hidden = item.name.startswith((".", "~$")) or item.name.lower() in _HOUSEKEEPING
                if not hidden and item.is_dir() and inner.resolve() not in seen:  # A link may lead in a circle.
                    seen.add(inner.resolve())
                    waiting.append((inner, name + "/"))
                yield Entry(inner, name) if not hidden and item.is_file() else None


def _printable(name: str) -> str:
    return normalize("NFC", os.fsencode(name).decode(errors="replace"))
