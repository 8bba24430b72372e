"""Writing a file so that it is either the old one or the new one, whatever happens meanwhile."""

import contextlib
import os
import secrets
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from svmstudio.errors import InputError, cause_of
from svmstudio.language import tr
from svmstudio.study.progress import Report, unreported

_PIECE = 1 << 24  # Bytes between two chances to cancel.


def write_atomically(path: Path, content: bytes, report: Report = unreported) -> None:
    write_together({path: content}, report=report)


def write_together(files: Mapping[Path, bytes], outdated: Sequence[Path] = (), report: Report = unreported) -> None:
    """Write a main file, given first, with small companions, and remove those that it no longer has: all, or none."""
    with contextlib.ExitStack() as tidying:
        try:
            staged = []
            for path, content in files.items():
                real = Path(os.path.realpath(path))  # A link stays a link.
                staged.append((path, real, _stage(real, content, tidying, report)))
            changes: list[tuple[Path, Path, Path | None]] = [*((each, each, None) for each in outdated), *staged[1:]]
            with contextlib.ExitStack() as undoing:
                for path, real, temporary in changes:  # noqa: B007 - the message names the path.
                    old = _stage(real, real.read_bytes(), tidying) if real.exists() else None
                    _put(temporary, real)
                    undoing.callback(_put, old, real)
                path, real, temporary = staged[0]
                _put(temporary, real)
                undoing.pop_all()
        except OSError as error:
            raise InputError(
                "{file} could not be written: {cause}. Nothing was changed; choose another place.",
                file=path,
                cause=cause_of(error),
            ) from error
    for folder in {real.parent for _, real, _ in staged}:
        _sync(folder)


def _stage(real: Path, content: bytes, tidying: contextlib.ExitStack, report: Report = unreported) -> Path:
    """Return a whole file on disk, ready to take the place of `real`."""
    if real.exists() and not (real.is_file() and os.access(real, os.W_OK)):
        raise OSError(0, tr("it is read-only, or not an ordinary file"))
    temporary = real.with_name(f".svmstudio-{secrets.token_hex(6)}.tmp")
    tidying.callback(_discard, temporary)
    with temporary.open("xb") as file:
        if real.exists():
            shutil.copymode(real, temporary)
        for start in range(0, len(content), _PIECE):
            report(0, 0)
            file.write(memoryview(content)[start : start + _PIECE])
        file.flush()
        os.fsync(file.fileno())
    report(1, 1)  # The last chance to cancel.
    return temporary


def _put(temporary: Path | None, real: Path) -> None:
    if temporary:
        temporary.replace(real)
    else:
        real.unlink(missing_ok=True)


def _sync(folder: Path) -> None:
    """Make the folder's new names outlast a power cut. Windows and some shares cannot, but the files are in place."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _discard(temporary: Path) -> None:
    with contextlib.suppress(OSError):
        temporary.unlink()
