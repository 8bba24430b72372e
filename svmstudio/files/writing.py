"""Writing a file so that it is either the old one or the new one, whatever happens meanwhile."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path

from svmstudio.errors import InputError


def write_atomically(path: Path, content: bytes) -> None:
    real = Path(os.path.realpath(path))  # A link stays a link.
    temporary = real.with_name(f".svmstudio-{secrets.token_hex(6)}.tmp")
    try:
        if real.exists() and not (real.is_file() and os.access(real, os.W_OK)):
            raise OSError(0, "it is read-only, or not an ordinary file")
        with temporary.open("xb") as file:
            if real.exists():
                shutil.copymode(real, temporary)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(real)
    except OSError as error:
        raise InputError(
            "{file} could not be written: {cause}. Nothing was changed; choose another place.",
            file=path,
            cause=error.strerror or error,
        ) from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()
