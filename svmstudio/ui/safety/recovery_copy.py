"""Recovery copies on disk. Each is a private folder with a project and a note, held under a lock by its window."""

import contextlib
import os
import secrets
import shutil
from collections.abc import Iterator
from dataclasses import fields, replace
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from PySide6.QtCore import QLockFile, QStandardPaths

from svmstudio.files import projects, records
from svmstudio.files.writing import write_atomically
from svmstudio.study.document import Document
from svmstudio.study.view import View

_NOTE = "about.json"
_WORTH_SPARING = 2 * 10**6  # Bytes of a project that is not written again for a change of settings.


class Work(NamedTuple):
    document: Document
    view: View
    project: Path | None  # Where Save writes.
    source: Path | None  # The file that the window is named after.


class _Note(msgspec.Struct):
    """Written after the project that it names, so that the two always belong together."""

    number: Annotated[int, msgspec.Meta(ge=1)]
    project: bytes  # Not every path is valid text.
    source: bytes
    settings: records.SettingsRecord | None  # If they are newer than the project's.


def recovery_folder() -> Path:
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("SVMSTUDIO_RECOVERY") or Path(data, "svmstudio", "recovery")).absolute()


class RecoveryCopy:
    """One thread at a time uses it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Age frees only a lock that no living process holds open, such as one left empty by a power cut.
        self._lock = QLockFile(f"{folder}.lock")
        self._number = 0
        self._written: Document | None = None

    @classmethod
    def create(cls, parent: Path) -> RecoveryCopy:
        parent.mkdir(0o700, parents=True, exist_ok=True)
        copy = cls(parent / f"work-{secrets.token_hex(8)}")
        locked = copy._lock.tryLock(0)  # First, or another start could take the folder for an abandoned one.
        copy.folder.mkdir(0o700)
        if not locked:
            copy.remove()
            raise OSError(0, "it cannot be locked")
        return copy

    @classmethod
    def abandoned(cls, parent: Path) -> Iterator[RecoveryCopy]:
        """Lock and yield each copy that no window holds, the newest first."""
        for copy in sorted(map(cls, parent.glob("work-" + "[0-9a-f]" * 16)), key=lambda copy: -copy.time):
            if not copy._lock.tryLock(0):
                continue
            if copy.time:
                yield copy
            else:  # Its window died before the first write was complete.
                copy.remove()

    @property
    def time(self) -> float:
        """When it was last written, or 0 if it holds no work."""
        return max(map(_modified, (self.folder / _NOTE, *self.folder.glob(f"*{projects.SUFFIX}"))))

    def write(self, work: Work) -> None:
        document, old = work.document, self._file(self._number)
        spared = self._written is not None and _same_but_for_settings(self._written, document)
        spared = spared and old.exists() and old.stat().st_size > _WORTH_SPARING
        number = self._number + (not spared)
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        if not spared:
            projects.save_project(self._file(number), document, work.view)
            self._file(number).chmod(0o600)
        settings = records.SettingsRecord.of(document.settings) if spared else None
        note = _Note(number, os.fsencode(work.project or ""), os.fsencode(work.source or ""), settings)
        write_atomically(self.folder / _NOTE, msgspec.json.encode(note))
        (self.folder / _NOTE).chmod(0o600)
        if not spared:
            self._number, self._written = number, document
            old.unlink(missing_ok=True)

    def read(self) -> Work:
        note = self._note()
        document, view = projects.load_project(self._file(note.number))
        self._number, self._written = note.number, document
        if note.settings:
            with records.reading(self.folder / _NOTE, "recovery copy"):
                document = replace(document, settings=note.settings.settings())
        return Work(document, view, None if self.is_overtaken else _path(note.project), self.source)

    @property
    def source(self) -> Path | None:
        return _path(self._note().source)

    @property
    def is_overtaken(self) -> bool:
        """Whether its project has been saved since, so that Save must not write over that unasked."""
        project = _path(self._note().project)
        return project is not None and _modified(project) > self.time

    def release(self) -> None:
        self._lock.unlock()

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.release()

    def _file(self, number: int) -> Path:
        return self.folder / f"{number}{projects.SUFFIX}"

    def _note(self) -> _Note:
        """Without a note that can be read, the newest project is still the user's work, though it has no name."""
        with contextlib.suppress(OSError, ValueError, RecursionError):
            return msgspec.json.decode((self.folder / _NOTE).read_bytes(), type=_Note)
        names = (path.stem for path in self.folder.glob(f"*{projects.SUFFIX}"))
        return _Note(max((int(name) for name in names if name.isdecimal()), default=1), b"", b"", None)


def _path(name: bytes) -> Path | None:
    return Path(os.fsdecode(name)) if name else None


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def _same_but_for_settings(old: Document, new: Document) -> bool:
    # What a table has `prepared` follows from its other fields.
    names = {field.name for field in fields(old)} - {"settings", "prepared"}
    return type(old) is type(new) and all(getattr(old, name) is getattr(new, name) for name in names)
