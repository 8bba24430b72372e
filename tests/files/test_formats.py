"""LIBSVM, ARFF and workbooks, as other programs write them."""

import zipfile
from datetime import date

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.datasets import dump_svmlight_file

from svmstudio.errors import InputError
from svmstudio.files.datasets import Pasted, ReadOptions, read_dataset, read_report


@settings(derandomize=True, deadline=None, max_examples=25)
@given(seed=st.integers(0, 1000), zero_based=st.booleans())
def test_what_scikit_learn_writes_as_libsvm_comes_back_sparse(tmp_path_factory, seed, zero_based):
    random = np.random.default_rng(seed)
    X = random.normal(size=(8, 5)).round(6) * (random.random((8, 5)) < 0.4)
    X[-1, [0, -1]] = 1
    y = np.arange(8) % 2
    path = tmp_path_factory.mktemp("libsvm") / "rows"
    dump_svmlight_file(X, y, str(path), zero_based=zero_based, comment="made up", query_id=y if seed % 2 else None)
    report = read_report(path)
    data = report.dataset
    assert (data.X.format, data.X.has_canonical_format, data.index_base) == ("csr", True, int(not zero_based))
    assert_allclose(data.X.toarray(), X, rtol=1e-15)
    assert_array_equal(data.y, y)
    figures = np.column_stack([X.mean(axis=0), X.std(axis=0, ddof=1), np.median(X, axis=0)])
    assert_allclose([column[3:6] for column in report.columns[1:]], figures, atol=1e-12)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 1:0,5\n", 'line 1: "1:0,5" does not fit'),
        ("1 1:2\n\n0 1:3 2:nan\n", 'line 3: "2:nan" does not fit'),
        ("1 1:2\n1,2 1:3\n", 'line 2: "1,2" does not fit'),
        ("1 1:2\n0 2:1 1:4 2:3\n", "line 2: the index 2 occurs twice"),
        ("1 1:2\n0 1:1e999\n", "line 2: a value is too large"),
        ("1 1:2\n0 2000000000:1\n", "line 2: the index 2,000,000,000 is past the limit"),
    ],
)
def test_a_fault_in_libsvm_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read_dataset(Pasted(text))


def test_times_of_day_are_not_taken_for_libsvm():
    assert read_report(Pasted("12:30,5,a\n13:45,6,b\n")).format == "delimited text"


ARFF = """% A comment
@RELATION 'the weather'
@attribute 'wind speed' REAL
@attribute code {1, 2}
@attribute sky {'clear, blue', "it's grey"}
@attribute day date "yyyy-MM-dd"
@attribute play {yes,no}
@data
1.5, 2, 'clear, blue', 1970-01-03, yes % Why not.
% Another
?,1,'it\\'s grey',"1970-01-01",no
"""
WORDS = "@relation r\n@attribute a numeric\n@attribute b {}\n@attribute class {{ham,spam}}\n@data\n"


def test_arff_keeps_its_declared_kinds():
    data = read_dataset(Pasted(ARFF))
    assert [(feature.name, feature.kind, feature.levels) for feature in data.features] == [
        ("wind speed", "number", ()),
        ("code", "category", ("1", "2")),
        ("sky", "category", ("clear, blue", "it's grey")),
        ("day", "date", ()),
    ]
    assert_array_equal(data.X, [[1.5, 1, 0, 2], [np.nan, 0, 1, 0]])
    assert (data.target, data.classes, data.y.tolist()) == ("play", ("no", "yes"), [1, 0])


def test_sparse_arff_stays_sparse_and_omits_the_first_level():
    data = read_dataset(Pasted(WORDS.format("numeric") + "{0 2, 2 spam}\n{1 3.5}\n{}\n"))
    assert sparse.issparse(data.X)
    assert (data.X.toarray().tolist(), data.y.tolist()) == ([[2, 0], [0, 3.5], [0, 0]], [1, 0, 0])


def test_sparse_arff_with_categories_or_gaps_becomes_a_table():
    data = read_dataset(Pasted(WORDS.format("{u,v}") + "{0 ?, 2 spam}\n{1 v}\n"))
    assert_array_equal(data.X, [[np.nan, 0], [0, 1]])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WORDS.format("numeric") + "1,2,ham\n1,spam\n", "line 7: expected 3 cells but found 2"),
        (WORDS.format("numeric") + "{7 1}\n", "line 6: .* is not a sparse row"),
        (WORDS.format("relational"), "line 3: .* needs a name and a type"),
        (WORDS.format("numeric"), "no rows"),
    ],
)
def test_a_fault_in_arff_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read_dataset(Pasted(text))


@pytest.fixture(params=["xlsx", "ods"])
def workbook(request, tmp_path):
    path = tmp_path / f"book.{request.param}"
    days = [date(1970, 1, 2), date(1970, 1, 5), date(1970, 2, 1)]
    with pd.ExcelWriter(path) as writer:
        pd.DataFrame({"About": ["Made up"]}).to_excel(writer, sheet_name="Cover", index=False)
        first = pd.DataFrame({"a": [0.125, None, 1e-7], "day": days, "label": [1, 0, 1]})
        first.to_excel(writer, sheet_name="Été", index=False, startrow=2, startcol=1)
        pd.DataFrame({"b": [1, 2, "4O"], "label": [*"pqp"]}).to_excel(
            writer, sheet_name="Slip", index=False, startrow=3
        )
    return path.rename(tmp_path / "no extension")


def test_the_first_sheet_with_a_table_is_read(workbook):
    report = read_report(workbook)
    assert_array_equal(report.dataset.X, [[0.125, 1], [np.nan, 4], [1e-7, 31]])
    assert (report.dataset.classes, report.options.sheet, report.sheets) == ((0, 1), "Été", ("Cover", "Été", "Slip"))
    assert "Slip" in report.dataset.notes[0]


@pytest.mark.parametrize(
    ("sheet", "message"), [("slip", 'line 7, column "b": "4O"'), ("3", "line 7"), ("Hiver", "no sheet .* Cover, Été")]
)
def test_a_sheet_is_chosen_by_name_or_number(workbook, sheet, message):
    with pytest.raises(InputError, match=message):
        read_dataset(workbook, ReadOptions(sheet=sheet))


def test_a_sheet_with_values_in_far_corners_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(tmp_path / "far.xlsx")
    with pytest.raises(InputError, match="1,048,576 rows and 16,384 columns"):
        read_dataset(tmp_path / "far.xlsx")


def test_an_ods_cell_that_is_repeated_billions_of_times_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "many.ods", "w") as archive:
        archive.writestr(
            "content.xml",
            '<table:table><table:table-row table:number-rows-repeated="1000000">'
            '<table:table-cell table:number-columns-repeated="9000" office:value-type="float" office:value="1"/>'
            "</table:table-row></table:table>",
        )
    with pytest.raises(InputError, match="1,000,000 rows and 9,000 columns"):
        read_dataset(tmp_path / "many.ods")


def test_a_workbook_that_unpacks_too_far_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "deep.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(260 * 10**6))
    with pytest.raises(InputError, match="unpacks to more than"):
        read_dataset(tmp_path / "deep.xlsx")
