"""How much is read. Each limit is checked before the memory that it guards is taken."""

from svmstudio.errors import InputError

MAX_BYTES = 2 * 10**9
MAX_ROWS = 20_000_000
MAX_COLUMNS = 100_000
MAX_CELLS = 200_000_000
MAX_SHEET_CELLS = 50_000_000  # A cell of a workbook takes 32 bytes, even an empty one.
MAX_SPARSE_COLUMNS = 5_000_000
MAX_FILES = 200_000
MAX_TEXT_BYTES = 200 * 10**6  # In a folder.
MAX_IMAGE_PIXELS = 64_000_000
MAX_IMAGE_SIDE = 180  # As the model sees it: in colour, this is just within the limit on columns.
MAX_LINE_LENGTH = 10_000_000
# Real tables pack to a tenth or so. An archive may always grow to the first size, and past it by the ratio.
FREELY_UNPACKED_BYTES = 250 * 10**6
MAX_PACKING_RATIO = 100


def unpacked_limit(packed: int) -> int:
    return min(MAX_BYTES, max(FREELY_UNPACKED_BYTES, MAX_PACKING_RATIO * packed))


def unpacks_too_far(file: str, limit: int) -> InputError:
    return InputError(
        "{file} unpacks to more than {limit:,} MB. Save a sample of its rows, as plain CSV.",
        file=file,
        limit=limit // 10**6,
    )


def check_size(file: str, rows: int, columns: int, cells: int | None = None) -> None:
    """Refuse a table that is too long, too wide, or of more than `cells` cells."""
    cells = cells or MAX_CELLS
    if columns > MAX_COLUMNS:
        raise InputError("{file} has more than {limit:,} columns. Keep fewer.", file=file, limit=MAX_COLUMNS)
    if rows > MAX_ROWS:
        raise InputError("{file} has more than {limit:,} rows. Use a sample of them.", file=file, limit=MAX_ROWS)
    if rows * columns > cells:
        raise InputError(
            "{file} spans {rows:,} rows and {columns:,} columns, which is more than {limit:,} cells. Keep fewer.",
            file=file,
            rows=rows,
            columns=columns,
            limit=cells,
        )
