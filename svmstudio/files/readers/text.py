"""From a path to bytes, and from bytes to lines."""

import gzip
import io
import re
import zlib
from pathlib import Path
from unicodedata import normalize

from svmstudio.errors import InputError, cause_of
from svmstudio.files.readers import limits

_BLOCK = 1 << 22


def read_bytes(path: Path) -> bytes:
    """Return a file's contents, unpacked if it is gzip."""
    if path.is_dir():
        raise InputError("{file} is a folder. Choose a file inside it.", file=str(path))
    try:
        size = path.stat().st_size
        data = b""
        if size <= limits.MAX_BYTES:
            with path.open("rb") as stream:
                data = stream.read(size or limits.MAX_BYTES + 1)  # A pipe has no size.
    except OSError as error:
        raise InputError(
            "{file} cannot be read: {reason}. Check its name and permissions.", file=str(path), reason=cause_of(error)
        ) from error
    if max(size, len(data)) > limits.MAX_BYTES:
        raise InputError(
            "{file} is larger than {limit:,} MB. Use a sample of its rows.",
            file=path.name,
            limit=limits.MAX_BYTES // 10**6,
        )
    return _unpack(data, path.name) if data.startswith(b"\x1f\x8b") else data


def _unpack(data: bytes, file: str) -> bytes:
    limit = limits.unpacked_limit(len(data))
    try:
        # The size that gzip records wraps at 4 GB, so it is measured, with nothing kept.
        with gzip.open(io.BytesIO(data)) as stream:
            while stream.read(_BLOCK):
                if stream.tell() > limit:
                    raise limits.unpacks_too_far(file, limit)
        return gzip.decompress(data)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError("{file} is a damaged or incomplete gzip file. Fetch it again.", file=file) from error


def decode(data: bytes, encoding: str | None, file: str) -> tuple[str, str]:
    """Return the text and its encoding."""
    import ftfy  # 50 ms that the window's start need not pay.

    try:
        return (data.decode(encoding), encoding) if encoding else ftfy.guess_bytes(data)
    except LookupError as error:
        raise InputError(
            '"{encoding}" is not an encoding. Try utf-8, utf-16 or windows-1252.', encoding=encoding
        ) from error
    except UnicodeError as error:
        raise _not_text(file) from error


def split_lines(text: str, file: str) -> list[str]:
    if "\0" in text or "\x01" in text or re.search(r"[\x00-\x08]", text[:100_000]):
        raise _not_text(file)
    text = normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))  # An accent can be stored in two ways.
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    limits.check_size(file, text.count("\n") - 1, 1)
    lines = text.split("\n")
    if max(map(len, lines)) > limits.MAX_LINE_LENGTH:
        raise InputError(
            "{file} has a line of more than {limit:,} characters. Put each row on a line of its own.",
            file=file,
            limit=limits.MAX_LINE_LENGTH,
        )
    return lines


def _not_text(file: str) -> InputError:
    return InputError(
        "{file} is not readable text. Give its encoding (--encoding), or save the table as CSV in UTF-8.", file=file
    )
