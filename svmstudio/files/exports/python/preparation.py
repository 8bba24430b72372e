"""A preparation as NumPy source: `table` reads raw rows as numbers, and `prepare` makes the machine's input."""

import inspect

import numpy as np

from svmstudio.files.exports.known import category_codes, has_categories, is_scaled, preparation_of
from svmstudio.files.exports.python.source import Source, literal
from svmstudio.files.models.cells import LOST_BY_PANDAS, MOST_DAYS
from svmstudio.files.readers.cells import MISSING
from svmstudio.study.dataset import text_columns
from svmstudio.study.gaps import GAPS, NO_VALUE
from svmstudio.study.learning import sizes, words
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.learning.preparation import Preparation

_READING = '''
def number(text, k):
    """Return a cell of column k as a number: a gap is NaN, a date its days since 1970, a category its code."""
    codes = CATEGORIES.get(k)
    if codes is not None and (text in codes or text.strip() in codes):
        return codes.get(text, codes.get(text.strip()))
    text = text.strip()
    if text.lower() in (GAPS if codes is None else NO_VALUE):
        return np.nan
    if codes is not None:
        alike = [code for level, code in codes.items() if meaning(level) == meaning(text)]
        if len(alike) != 1:
            raise ValueError(f"Column {COLUMNS[k]!r} has a category that training never saw: {text!r}.")
        return alike[0]
    if k in DATES:
        iso = re.sub(r"^(\\d{4})(\\d\\d)(\\d\\d)(\\.0)?$", r"\\1-\\2-\\3", text)
        if not re.fullmatch(r"\\d{4}-\\d\\d(-\\d\\d([T ]\\d\\d:.*)?)?", iso):
            raise ValueError(f"Column {COLUMNS[k]!r} holds {text!r}, which is not a date like 2024-01-31.")
        return (np.datetime64(iso) - np.datetime64("1970-01-01")) / np.timedelta64(1, "D")
    if "_" in text or not isinstance(meaning(text), float):
        raise ValueError(f"Column {COLUMNS[k]!r} holds {text!r}, which is not a number.")
    return float(text)


def meaning(text):
    """Return what a category stands for, so that 1, +1 and 1.0 are the same."""
    try:
        return float(text)
    except ValueError:
        return text.lower() if text.lower() in ("true", "false") else text.strip()


def holds_text(cells):
    return getattr(getattr(cells, "dtype", None), "kind", "O") not in "biuf" and not all(
        issubclass(kind, (int, float, np.number, type(None))) for kind in set(map(type, cells))
    )


def numbers(cells, k, takes_days=False):
    """Return column k as numbers, unless it is one of texts. Each different cell is read once."""
    if k in TEXTS:
        return np.array(list(cells), object)
    if k not in CATEGORIES and not holds_text(cells):
        values = np.asarray(cells, float)
        if k not in DATES or (takes_days and not (abs(values) >= MOST_DAYS).any()):
            return values
    lost = [level for level in LOST_BY_PANDAS if level in CATEGORIES.get(k, ())]
    if lost and any(not isinstance(cell, str) and str(cell) in ("nan", "<NA>") for cell in cells):
        raise ValueError(f"In column {COLUMNS[k]!r}, NaN could be {lost[0]!r}. Read it with keep_default_na=False.")
    texts = [cell if isinstance(cell, str) else "" if str(cell).lower() in NO_VALUE else str(cell) for cell in cells]
    known = {text: number(text, k) for text in set(texts)}
    return np.array([known[text] for text in texts], float)


def check_marks(columns, separator=","):
    """Refuse 85.000 where it could be 85000: other cells, the separator or the model's own values must tell."""
    marked = {
        k: {cell.strip() for cell in cells if isinstance(cell, str) and re.fullmatch(r"[^eE]*\\d[.,][^eE]*", cell)}
        for k, cells in columns.items()
        if k not in CATEGORIES and k not in DATES and k not in TEXTS and holds_text(cells)
    }
    if all(re.fullmatch(r"[-+]?[1-9]\\d{0,2}[.,]\\d{3}", cell) for cells in marked.values() for cell in cells):
        for k, cells in ((k, sorted(cells)) for k, cells in marked.items() if cells):
            size, mark = np.median([abs(float(cell.replace(",", "."))) for cell in cells]), cells[0][-4]
            sound = (size, None) if (mark == ",") == (separator == ";") else (size,)
            if (mark, separator) != (".", ",") and likelier(size, 1000 * size, *SIZES[k]) not in sound:
                raise ValueError(
                    f"Column {COLUMNS[k]!r} holds {cells[0]!r}, whose mark could part decimals or thousands. "
                    f"Write {cells[0][:-4]}{cells[0][-3:]} or {cells[0]}0."
                )


def table(rows):
    """Return raw rows as a matrix of numbers."""
    if isinstance(rows, (list, tuple)) and rows and isinstance(rows[0], dict):
        rows = {name: [row.get(name) for row in rows] for name in {name for row in rows for name in row}}
    names = rows if isinstance(rows, dict) else getattr(rows, "columns", ())
    if NAMED and any(isinstance(name, str) for name in names):
        wanted = [name if name in names else name.replace("₁", "1").replace("₂", "2") for name in COLUMNS]
        missing = [name for name in wanted if name not in names]
        if missing:
            raise ValueError(f"The model needs columns that are missing: {missing[:8]}.")
        check_marks({k: rows[name] for k, name in enumerate(wanted)})
        return np.column_stack([numbers(rows[name], k) for k, name in enumerate(wanted)])
    is_sparse = hasattr(rows, "tocsr")
    if TEXTS and len(COLUMNS) == 1:
        rows = np.array([rows] if isinstance(rows, str) else rows, object).reshape(-1, 1)
    if not is_sparse and not isinstance(rows, np.ndarray):
        rows = np.asarray(rows, object) if len(rows) else np.empty((0, len(COLUMNS)))
    if rows.ndim != 2 or rows.shape[1] != len(COLUMNS):
        raise ValueError(f"The model takes rows of {len(COLUMNS)} features, and these have shape {rows.shape}.")
    if is_sparse and not CATEGORIES:
        return rows.tocsr().astype(float)
    rows = rows.toarray() if is_sparse else rows
    if rows.dtype.kind in "biuf" and not CATEGORIES and not DATES:
        return np.asarray(rows, float)
    check_marks(dict(enumerate(rows.T)))
    return np.column_stack([numbers(cells, k, takes_days=True) for k, cells in enumerate(rows.T)])


def read_csv(path, encoding="utf-8-sig", also_numbers=()):
    """Return the columns of a file that has a header, by name. Commas, semicolons or tabs part its cells."""
    try:
        with open(path, newline="", encoding=encoding) as file:
            lines = file.readlines()
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not in UTF-8. Save it so, or name its encoding after it, as cp1252.") from None
    headers = {  # A title may stand above the header.
        (first, mark): [cell.strip() for cell in next(csv.reader(lines[first : first + 1], delimiter=mark), [])]
        for first in range(30 if NAMED else 1)
        for mark in ",;\\t"
    }
    first, mark = max(headers, key=lambda at: (len(set(COLUMNS) & set(headers[at])), -at[0], len(headers[at])))
    rows = ([cell.strip() for cell in row] for row in csv.reader(lines[first:], delimiter=mark))
    names, *rows = [row for row in rows if any(row) or len(row) == 1] or [[]]
    if any(len(row) != len(names) for row in rows):
        raise ValueError(f"{path} has a row whose cells do not match its header.")
    if not NAMED and len(names) != len(COLUMNS):
        raise ValueError(f"The model takes rows of {len(COLUMNS)} features, and {path} has {len(names)}.")
    if not NAMED and all(isinstance(meaning(name.replace(",", ".")), float) for name in names):
        raise ValueError(f"{path} has no header. Add a first line that names the columns.")
    names = [name if name in COLUMNS else " ".join(name.split()) for name in names] if NAMED else COLUMNS
    columns = {name: [row[k] for row in rows] for k, name in enumerate(names)}
    if len(columns) < len(names) and any(names.count(name) > 1 for name in COLUMNS):
        raise ValueError(f"{path} has two columns of one name. Rename one.")
    held = {k: columns[name] for k, name in enumerate(COLUMNS) if name in columns}
    check_marks(held, mark)
    worded = {*CATEGORIES, *TEXTS, *DATES}
    numeric = [name for k, name in enumerate(COLUMNS) if k not in worded] + list(also_numbers)
    numeric = [name for name in numeric if name in columns]
    if mark == ";" and not any("." in cell for name in numeric for cell in columns[name]):  # Decimal commas.
        columns.update({name: ["".join(cell.split()).replace(",", ".") for cell in columns[name]] for name in numeric})
    for k, name in ((k, COLUMNS[k]) for k in held):
        if k in DATES:
            columns[name] = iso_dates(columns[name], name)
        elif k in TEXTS:
            columns[name] = ["" if cell in NO_TEXT else cell for cell in columns[name]]
        elif k not in CATEGORIES:
            columns[name] = numbers(columns[name], k)
    return columns if NAMED else list(zip(*columns.values()))


def iso_dates(cells, name):
    """Return 31/01/2024 or 01/31/2024 as 2024-01-31, if some cell of the column proves which comes first."""
    found = {cell: parts for cell in cells if (parts := re.fullmatch(r"(\\d\\d?)/(\\d\\d?)/(\\d{4})", cell))}
    days = {k for parts in found.values() for k in (1, 2) if int(parts[k]) > 12}
    if found and len(days) != 1:
        raise ValueError(f"Column {name!r} does not show whether day or month is first. Write dates as 2024-01-31.")
    day = max(days, default=1)
    iso = {cell: f"{parts[3]}-{parts[3 - day]:0>2}-{parts[day]:0>2}" for cell, parts in found.items()}
    return [iso.get(cell, cell) for cell in cells]
'''
_WORDS = '''
def bags(texts, places, idf):
    """Return (rows, words, weights). A word held n times weighs (1 + ln n) idf, and each row has length 1."""
    found = []
    for row, text in enumerate(texts):
        if not isinstance(text, str):
            text = text.decode(errors="replace") if isinstance(text, bytes) else str(text)
            text = "" if text in ("None", "nan", "<NA>") else text
        counts = collections.Counter(places[word] for word in words_of(text) if word in places)
        found += [(row, word, count) for word, count in counts.items()]
    rows, words, counts = np.array(found, int).reshape(-1, 3).T
    weights = (1 + np.log(counts)) * idf[words]
    return rows, words, weights / np.sqrt(np.bincount(rows, weights * weights))[rows]


class Worded:
    """Rows of numbers followed by their bags of words, with no zeros written out. It is laid out as SciPy's CSR."""

    def __init__(self, X, *vocabularies):
        rows, columns = np.nonzero(X)
        parts, width = [(rows, columns, X[rows, columns])], X.shape[1]
        for texts, places, idf in vocabularies:
            rows, words, weights = bags(texts, places, idf)
            parts.append((rows, width + words, weights))
            width += len(idf)
        order = np.argsort(np.concatenate([part[0] for part in parts]), kind="stable")
        self.rows, self.indices, self.data = (np.concatenate(each)[order] for each in zip(*parts))
        self.shape, self.indptr = (len(X), width), np.searchsorted(self.rows, np.arange(len(X) + 1))

    def toarray(self):
        X = np.zeros(self.shape)
        X[self.rows, self.indices] = self.data
        return X

    def __matmul__(self, W):
        return np.column_stack([np.bincount(self.rows, self.data * w[self.indices], self.shape[0]) for w in W.T])
'''
_FINITE = [
    "if not np.isfinite({}).all():",
    '    raise ValueError("The rows hold infinity, or a gap that this model cannot fill in.")',
]
_BENT = "np.where({k} > 0, np.copysign(np.log1p(np.abs({x}) / np.where({k} > 0, {k}, 1.0)), {x}), {x})"


def may_stay_sparse(preparation: Preparation) -> bool:
    return bool(preparation.vocabularies) or not (
        preparation.offset.any() or preparation.projection or has_categories(preparation)
    )


def add_preparation(source: Source, predictor: Predictor, sparse: bool = False, worded: bool = False) -> None:
    """With `sparse`, for a preparation that `may_stay_sparse`, SciPy's matrices stay sparse.

    With `worded`, rows that hold texts come out as `Worded`, not as an array.
    """
    features, preparation = predictor.named_features, preparation_of(predictor)
    names = [feature.name for feature in features]
    first = predictor.index_base or 0
    if len(names) > 20 and names == [f"feature {k + first}" for k in range(len(names))]:
        source.derived("COLUMNS", f'[f"feature {{k}}" for k in range({first}, {first + len(names)})]')
    else:
        source.constant("COLUMNS", names)
    source.constant("NAMED", predictor.features is not None)
    source.constant("CATEGORIES", category_codes(preparation))
    source.constant("DATES", [k for k, feature in enumerate(features) if feature.kind == "date"])
    source.constant("TEXTS", text_columns(features))
    source.constant("NO_VALUE", sorted(NO_VALUE), "What is a gap among categories,")
    source.derived(
        "GAPS", f"NO_VALUE + {literal(' '.join(sorted(GAPS - NO_VALUE)))}.split()", "among numbers and dates,"
    )
    source.constant("NO_TEXT", sorted(MISSING), "and among a file's texts.")
    source.constant("LOST_BY_PANDAS", LOST_BY_PANDAS, "Categories that pandas reads as NaN.")
    source.constant("MOST_DAYS", MOST_DAYS, "In an array, a smaller number is a date's days since 1970.")
    source.constant(
        "SIZES", sizes.sizes_known_to(predictor)[:-1], "From and to what size each column's values usually are."
    )
    source.block(inspect.getsource(sizes.likelier))
    source.standard |= {"csv", "re"}
    source.block(_READING)
    lines = _sparse_steps(preparation) if sparse and not preparation.vocabularies else []
    lines += _steps(source, preparation, worded)
    source.function("prepare(X)", "Return rows from `table` as the machine takes them.", [*lines, "return X"])


def _steps(source: Source, preparation: Preparation, worded: bool) -> list[str]:
    lines = ['X = X.toarray() if hasattr(X, "toarray") else X']
    if preparation.vocabularies:
        lines += ["texts, X = X, np.array(X)", "X[:, TEXTS] = 0.0", "X = X.astype(float)"]
    if preparation.fill is not None:
        source.constant("FILL", preparation.fill, "What stands in for a gap in each column.")
        lines.append("X = np.where(np.isnan(X), FILL, X)")
    lines += [line.format("X") for line in _FINITE]
    if has_categories(preparation) or preparation.vocabularies:
        source.constant("SOURCES", preparation.sources, "The raw column that each coded one comes from,")
        source.constant("LEVELS", preparation.levels, "and the category that it marks, or -1 for a number.")
        lines += ["X = X[:, SOURCES]", "X = np.where(LEVELS < 0, X, X == LEVELS)"]
    if preparation.knees is not None:
        source.constant("KNEES", preparation.knees, "Where each column's logarithm bends; 0 leaves it alone.")
        lines.append("X = " + _BENT.format(k="KNEES", x="X"))
    if is_scaled(preparation):
        source.constant("OFFSET", preparation.offset)
        source.constant("SCALE", preparation.scale)
        lines.append("X = (X - OFFSET) / SCALE")
    if preparation.vocabularies:
        lines.append(f"X = Worded(X, {', '.join(_bags(source, preparation))})" + ".toarray()" * (not worded))
    if preparation.projection:
        source.constant("PCA_MEAN", preparation.projection.mean)
        source.constant("PCA_AXES", np.ascontiguousarray(preparation.projection.axes.T))
        lines.append("X = (X - PCA_MEAN) @ PCA_AXES")
    return lines


def _bags(source: Source, preparation: Preparation) -> list[str]:
    source.standard |= {"collections", "unicodedata"}
    source.derived("WORD", f"re.compile({words.WORD.pattern!r})")
    source.block(inspect.getsource(words.words_of))
    source.block(_WORDS)
    for each in preparation.vocabularies:
        source.constant(f"WORDS_{each.feature}", each.words)
        source.derived(f"PLACES_{each.feature}", f"{{word: k for k, word in enumerate(WORDS_{each.feature})}}")
        source.constant(f"IDF_{each.feature}", each.idf)
    return [
        f"(texts[:, {each.feature}], PLACES_{each.feature}, IDF_{each.feature})" for each in preparation.vocabularies
    ]


def _sparse_steps(preparation: Preparation) -> list[str]:
    lines = ["X = X.tocsr(copy=True)", "X.sum_duplicates()", *(line.format("X.data") for line in _FINITE)]
    if preparation.knees is not None:
        lines += ["knees = KNEES[X.indices]", "X.data = " + _BENT.format(k="knees", x="X.data")]
    if is_scaled(preparation):
        lines.append("X.data = X.data / SCALE[X.indices]")
    return ['if hasattr(X, "tocsr"):', *(f"    {line}" for line in [*lines, "return X"])]
