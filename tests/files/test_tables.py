"""A table as people save or type it reads like a clean one, or is refused with the cause."""

import csv
import gzip
import io
import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from svmstudio.errors import InputError
from svmstudio.files.datasets import Pasted, ReadOptions, read_dataset
from svmstudio.files.readers import formats, limits, regular

CLEAN = "x,y,label\n1.5,-2,café\n0.25,1234.5,thé\n-3,0.5,café\n"
POINTS = [[1.5, -2], [0.25, 1234.5], [-3, 0.5]]
LABELS = ["café", "thé", "café"]
HEADER, BODY = CLEAN.split("\n", 1)
FRENCH = CLEAN.replace(",", ";").replace(".", ",")


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "points.csv"

    def read(content, **options):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_dataset(path, ReadOptions(**options))

    return read


def labels(data):
    return [str(data.classes[k]) for k in data.y]


def names(data):
    return tuple(feature.name for feature in data.features)


SAME = {
    "gzip": gzip.compress(CLEAN.encode()),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "pipes": CLEAN.replace(",", " | "),
    "blanks": "  " + CLEAN.replace(",", "   "),
    "aligning tabs": CLEAN.replace(",", "\t").replace("1.5\t", "1.5\t\t"),
    "padded": CLEAN.replace(",", " , "),
    "decimal commas": FRENCH,
    "decimal commas and blanks": FRENCH.replace(";", " "),
    "quoted decimal commas": '"' + FRENCH.replace(";", '","').replace("\n", '"\n"')[:-1],
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Latin-1": CLEAN.encode("latin-1"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "declared separator": "sep=;\n" + FRENCH,
    "empty rows and columns": CLEAN.replace("\n", ",,\n\n,,,,\n"),
    "true minus": CLEAN.replace("-", "−"),
    "thousands": CLEAN.replace("1234.5", '"1,234.5"'),
    "French thousands": FRENCH.replace("1234", "1\u202f234"),
    "German thousands": FRENCH.replace("1234", "1.234"),
    "NumPy header": "# " + CLEAN.replace(",", " "),
}
NOTED = {
    "title": ("Drinks, May 2024\n\n" + CLEAN, "Drinks"),
    "padded title": ("Drinks;;\nExported;2024;\n" + FRENCH, "Exported"),
    "comments": (f"# one, two, three\n{HEADER}\n# four, five, six\n{BODY}# 1,2,thé\n", "Line 7"),
    "units": (f"{HEADER}\ncm,kg,\n{BODY}", "cm,kg"),
    "source": (CLEAN + "\nSource: a survey\n", "Source"),
    "total": (CLEAN + "Total,1233,\n", "Total"),
    "ID": ("ID,x,y,label\n7,1.5,-2,café\n9,0.25,1234.5,thé\n8,-3,0.5,café\n", '"ID"'),
    "R row names": ('"x" "y" "label"\n"1" 1.5 -2 café\n"2" 0.25 1234.5 thé\n"3" -3 0.5 café\n', "column 1"),
    "pandas index": (",x,y,label\n0,1.5,-2,café\n1,0.25,1234.5,thé\n2,-3,0.5,café\n", "column 1"),
    "remarks": ('x,y,label,Notes\n1.5,-2,café,\n0.25,1234.5,thé,"hot,\nsweet"\n-3,0.5,café,\n', "Notes"),
}


@pytest.mark.parametrize(("content", "note"), [(c, "") for c in SAME.values()] + [*NOTED.values()], ids=[*SAME, *NOTED])
def test_a_file_reads_like_the_clean_one(read, content, note):
    data = read(content)
    assert (data.X.tolist(), labels(data)) == (POINTS, LABELS)
    assert (names(data), data.target) == (("x", "y"), "label")
    assert note in " ".join(data.notes) if note else not data.notes


@pytest.mark.parametrize("content", [BODY, FRENCH.split("\n", 1)[1], "Drinks\n" + BODY])
def test_without_a_header_the_first_row_is_a_point(read, content):
    data = read(content)
    assert (data.X.tolist(), names(data)) == (POINTS, ("column 1", "column 2"))


@pytest.mark.parametrize("header", ["0,1,2", "0,1,label", "2020,2021,label"])
def test_numbers_can_name_columns(read, header):
    data = read(f"{header}\n{BODY}")
    assert data.X.tolist() == POINTS
    assert header in data.notes[0]


def test_names_may_start_with_digits(read):
    assert names(read("1st,2nd,label\n" + BODY)) == ("1st", "2nd")


def test_columns_of_one_name_are_both_kept(read):
    assert names(read("a,a,label\n" + BODY)) == ("a", "a (2)")


@pytest.mark.parametrize(
    ("content", "first"),
    [
        ("a,b,label\n1.234,2.345,p\n", 1.234),
        ("a;b;label\n1,234;2,345;p\n", 1.234),
        ("a\tb\tlabel\n1,234\t0,5\tp\n", 1.234),
        ("a\tb\tlabel\n1,234\t0.5\tp\n", 1234),
    ],
)
def test_the_rest_of_the_file_settles_a_mark_before_three_digits(read, content, first):
    assert read(content).X[0, 0] == first


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "\n4O,1,thé\n", 'points.csv, line 6, column "x": "4O" is not a number'),
        (CLEAN + "{a},1,thé\n", '"{a}" is not a number'),
        (CLEAN + "inf,1,thé\n", '"inf" is not a number'),
        (CLEAN + "1_0,1,thé\n", '"1_0" is not a number'),
        (CLEAN + "1e999,1,thé\n", '"1e999" is too large'),
        (CLEAN + "1,2\n", "line 5: expected 3 cells but found 2"),
        (CLEAN + "1,5,2,thé\n", "line 5: expected 3 cells but found 4"),
        (CLEAN + '1,2,"thé\n3,4,thé\n', "line 5: a quotation mark is not closed"),
        (CLEAN + "1,2," + "a" * 201, "too long for a label"),
        (f"{HEADER}\n1,2\n{BODY}", "line 2: expected 3 cells"),
        (f"{HEADER}\none,two,thé\n{BODY}", 'line 2, column "x": "one"'),
        (f"one,2,thé\n{BODY}", 'line 1, column "column 1": "one"'),
        ("x,y\n" + BODY, "line 1: expected 3 cells but found 2"),
        (CLEAN.replace(".", ","), "expected"),
        (FRENCH + "2.5;1;thé\n", '"2.5" has another decimal mark'),
        ('a,b,label\n"1,234",2,p\n', "decimals or thousands"),
        ("a;b;label\n1.234;2,5;p\n", "decimals or thousands"),
        ("x\n1\n2\n", "no column left"),
        ("five,5,1,1,2\n1,5,4,4,2\n3,3,1,1,4\n", 'line 1, column "column 1"'),
        (HEADER, "no rows"),
        (" \n", "is empty"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not readable text"),
        (CLEAN.encode("utf-16")[:-1], "not readable text"),
        ("1," * 100_002, "more than 100,000 columns"),
        ("1" * 10_000_001, "a line of more than"),
        (gzip.compress(CLEAN.encode())[:-9], "incomplete gzip"),
        ("a,b,label\n5%,1,p\n0.07,2,q\n", '"0.07" has another unit than "5%"'),
    ],
    ids=lambda value: repr(value[-24:]),
)
def test_a_fault_is_refused_with_its_place_and_cause(read, content, message):
    with pytest.raises(InputError) as caught:
        read(content)
    assert message in str(caught.value)


def test_what_is_not_a_readable_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="is a folder"):
        read_dataset(tmp_path)
    with pytest.raises(InputError, match="cannot be read"):
        read_dataset(tmp_path / "absent.csv")


def test_a_file_past_the_size_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 10**6)
    with pytest.raises(InputError, match="larger than 1 MB"):
        read(BODY * 30_000)


def test_a_small_archive_that_unpacks_to_gigabytes_is_refused(read):
    with pytest.raises(InputError, match="unpacks to more than"):
        read(gzip.compress(b"0,0\n" * 2_500_000) * 200)


def test_pasted_cells_are_read_like_a_file():
    data = read_dataset(Pasted(FRENCH.replace(";", "\t").replace("\n", "\r\n")))
    assert (data.X.tolist(), labels(data)) == (POINTS, LABELS)


@pytest.mark.parametrize(
    ("content", "options", "first"),
    [
        ('a,b,label\n"1,234",2,p\n', {"decimal": ","}, [1.234, 2]),
        ('a,b,label\n"1,234",2,p\n', {"decimal": "."}, [1234, 2]),
        ("a;b;label\n1.234;2,5;p\n", {"decimal": ","}, [1234, 2.5]),
        ("a:b:label\n1:2:p\n", {"separator": ":"}, [1, 2]),
        ("10,20,30\n1,2,3\n", {"header": True}, [1, 2]),
        ("0,1,2\n0.5,1.5,1\n", {"header": False}, [0, 1]),
        ("a,b,label\n1,2,p\n".encode("utf-16-le"), {"encoding": "utf-16-le"}, [1, 2]),
    ],
)
def test_an_option_overrules_the_guess(read, content, options, first):
    assert read(content, **options).X[0].tolist() == first


def test_a_table_of_words_alone_has_a_header_only_if_its_first_row_stands_apart(read):
    body = "red,round,apple\nyellow,long,banana\nred,round,cherry\n"
    assert (names(read("colour,shape,fruit\n" + body)), len(read(body))) == (("colour", "shape"), 3)


def test_a_bare_quotation_mark_among_tabs_loses_no_row(read):
    data = read('n\ttext\tlabel\n1\t"hello\ta\n2\tbye\tb\n3\tsaid"\ta\n')
    assert data.X[:, 0].tolist() == [1, 2, 3]


def long_table():
    """Return 700 lines with a title, gaps, words and labels, and the numbers in them."""
    X = np.random.default_rng(0).normal(size=(700, 3)).round(4)
    X[::90, 1] = np.nan
    rows = [f"{a},{b},{'xyz'[i % 3]},{c},0{i % 2}" for i, (a, b, c) in enumerate(X)]
    return ["Survey of May", "a,b,kind,c,label", *rows], np.insert(X, 2, np.arange(700) % 3, axis=1)


@pytest.mark.parametrize(
    "change",
    [
        lambda lines: "\n".join(lines),
        lambda lines: "\r\n".join(lines).replace(",", ";").replace(".", ",") + "\r\n\r\n",
        lambda lines: "\n".join(lines[1:]).replace(",", "  "),
        lambda lines: "\n".join(lines).replace(",", " , ").replace("nan", "?"),
        lambda lines: "\n".join('"' + line.replace(",", '","') + '"' for line in lines),
        lambda lines: "\n".join([*lines[:400], "", ",,,,", *lines[400:]]),
        lambda lines: "\n".join([*lines[:400], ",,,,", *lines[400:]]),
        lambda lines: "\n".join([*lines[:400], "# 1,2,x,3,01", *lines[400:]]),
        lambda lines: "\n".join([*lines, "Total,1,,2,"]),
        lambda lines: "\r\n\r\n".join([*lines, "Source: CRM, May 2024"]),
        lambda lines: "\n".join([*lines[:400], '"","","","",""', " ", "% a note", "// another", *lines[400:]]),
        lambda lines: "\n".join([*lines[:400], *(line.replace("-", "−") for line in lines[400:])]),
        lambda lines: "\n".join([*lines[:400], *(line.replace("z", "zé") for line in lines[400:])]).encode("latin-1"),
    ],
)
def test_a_long_file_reads_the_same_whichever_way_it_goes(read, every_way, change):
    lines, X = long_table()
    data = read(change(lines))
    assert_array_equal(np.minimum(data.X, [np.inf, np.inf, 2, np.inf]), X)
    assert labels(data) == ["00", "01"] * 350


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("4O,1,x,2,00", 'line 401, column "a": "4O" is not a number'),
        ("inf,1,x,2,00", 'line 401, column "a": "inf" is not a number'),
        ("1,2,x,3", "line 401: expected 5 cells but found 4"),
        ("1,2,x,3,00,7", "line 401: expected 5 cells but found 6"),
        ('1,2,"x,3,00', "line 401: a quotation mark is not closed"),
    ],
)
def test_a_fault_deep_in_a_long_file_is_placed(read, every_way, line, message):
    lines, _ = long_table()
    with pytest.raises(InputError, match=message):
        read("\n".join([*lines[:400], line, *lines[400:]]))


def test_comments_and_empty_rows_do_not_keep_a_large_file_from_the_quick_way(read, monkeypatch):
    lines, _ = long_table()
    lines[300:300], lines[500:500], lines[600:600] = ["", "# one"], [",,,,"], ["1,2,x,3,"]
    content = "\n".join([*lines, "", "Source: CRM, May 2024", ""])
    slow = read(content)
    monkeypatch.setattr(regular, "LARGE_BYTES", 0)
    monkeypatch.delattr(formats, "build_table")
    quick = read(content)
    assert_array_equal(quick.X, slow.X)
    assert quick.notes == slow.notes
    assert '1 row has no "label" and was left out, on line 601.' in quick.notes


def test_a_cell_of_several_lines_in_a_long_file_loses_no_row(read, every_way):
    lines, X = long_table()
    lines[400] = lines[400].replace(",z,", ',"z\n\n# z",').replace(",x,", ',"x\n\n# x",')
    assert "#" in lines[400]
    assert_array_equal(read("\n".join(lines)).X[:, 0], X[:, 0])


def test_any_column_of_a_long_file_can_be_the_target(read, every_way):
    lines, X = long_table()
    data = read("\n".join(lines), target="b")
    assert_array_equal(data.y, X[~np.isnan(X[:, 1]), 1])
    assert '8 rows have no "b" and were left out, the first on line 3.' in data.notes


NUMBERS = st.floats(allow_nan=False, allow_infinity=False)
NAMES = st.sampled_from(["a", "été", "class 1", "p, q", "p;q", '5" disk', "01", "1", "-"])


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.tuples(NUMBERS, NUMBERS, NAMES), min_size=1, max_size=8), st.sampled_from(",;\t| "))
def test_what_the_csv_module_writes_comes_back_exactly(read, rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("u", "v", "label"), *rows])
    data = read(text.getvalue(), task="classify")
    assert [(*x, y) for x, y in zip(data.X.tolist(), labels(data), strict=True)] == rows


CELLS = st.sampled_from(["1", "2", "0.5", "1,5", "", "x", "y", "label", "id", "NA", "#", '"', "Total", "²"])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.lists(CELLS, max_size=4), max_size=6), st.sampled_from(",; "))
def test_any_jumble_is_read_or_refused_but_never_crashes(read, rows, separator):
    try:
        data = read("\n".join(separator.join(row) for row in rows))
    except InputError:
        return
    assert data.X.shape == (len(data), len(data.features))
    assert data.X.size
