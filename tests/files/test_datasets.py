"""The target, the task and the features are those that a person would pick."""

import statistics
import subprocess
import sys
from datetime import date

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from svmstudio.errors import InputError
from svmstudio.files.datasets import Pasted, ReadOptions, read_dataset, read_report
from svmstudio.study.dataset import Feature
from tests.reference import public_data

COLUMNS = {
    "f": ["0.5", "1.5", "2.25", "4.5", "3.5", "7.5"],
    "b": ["0", "1", "0", "1", "1", "0"],
    "w": ["red", "blue", "red", "blue", "blue", "red"],
    "n": ["1", "2", "3", "4", "5", "6"],
}


@pytest.fixture
def read(tmp_path):
    def read(header, columns, **options):
        """Read a table whose columns are lists, or letters: fractions, bits, words or row numbers."""
        cells = [COLUMNS[c] if isinstance(c, str) else c for c in columns]
        path = tmp_path / "points.csv"
        path.write_text("\n".join([header, *map(",".join, zip(*cells, strict=True))]), encoding="utf-8")
        return read_dataset(path, ReadOptions(**options))

    return read


@pytest.mark.parametrize(
    ("header", "columns", "options", "features", "target", "task"),
    [
        ("CLASS,a,b", "bff", {}, "a,b", "CLASS", "classify"),
        ("y,x1,x2", "bff", {}, "x1,x2", "y", "classify"),
        ("y,x", "ff", {}, "x", "y", "regress"),
        ("x,y,colour", "ffb", {}, "x,y", "colour", "classify"),
        ("kind,a,b", "wff", {}, "a,b", "kind", "classify"),
        ("k,y", "nb", {}, "k", "y", "classify"),
        ("index,a,b", "ffb", {}, "index,a", "b", "classify"),
        ("a,b,Index", "ffn", {}, "a", "b", "regress"),
        ("", "nffb", {}, "column 2,column 3", "column 4", "classify"),
        ("a,b,c", "fbf", {"target": "2"}, "a,c", "b", "classify"),
        ("a,b,1", "fbf", {"target": "1"}, "a,b", "1", "regress"),
        ("a,b,c", "fbf", {"ignore": ["C"]}, "a", "b", "classify"),
        ("a,b", "fb", {"task": "regress"}, "a", "b", "regress"),
        ("x,y", "ff", {"task": "detect"}, "x,y", None, "detect"),
        ("x,y,label", "ffb", {"task": "detect"}, "x,y", None, "detect"),
        ("x1,x2,y", "ffb", {"task": "detect"}, "x1,x2", None, "detect"),
        ("a,b,c", "ffb", {"task": "detect"}, "a,b,c", None, "detect"),
        ("a,kind", "fw", {"task": "detect", "roles": {"kind": "category"}}, "a,kind", None, "detect"),
        ("id,a,b", "nfb", {"roles": {"id": "number"}}, "id,a", "b", "classify"),
        ("a,b,c", "fbf", {"roles": {"b": "category"}}, "a,b", "c", "regress"),
        ("a,b,c,d", "fffb", {"ignore": ["a,3"]}, "b", "d", "classify"),
        ("x1,y1,x2,y2", "ffff", {}, "x1,y1,x2", "y2", "regress"),
    ],
)
def test_the_columns_take_the_expected_roles(read, header, columns, options, features, target, task):
    data = read(header, columns, **options)
    assert (",".join(feature.name for feature in data.features), data.target, data.task) == (features, target, task)
    assert (data.y is None) == (task == "detect")


@pytest.mark.parametrize(
    ("labels", "warned"),
    [
        (["0.2", "0.7", "1.5"], False),
        (["01", "1", "2"], True),
        (["Aa", "aa", "été"], True),
        (["+", "-", "None"], False),
    ],
)
def test_labels_stay_as_typed_and_lookalikes_are_pointed_out(read, labels, warned):
    data = read("a,target", ["f", labels * 2])
    assert [data.classes[k] for k in data.y] == labels * 2
    assert any("two classes" in note for note in data.notes) == warned


def test_a_slip_does_not_turn_a_quantity_into_classes(read):
    with pytest.raises(InputError, match='line 7, column "b": "oops" is not a number'):
        read("a,b", ["f", [*COLUMNS["f"][:5], "oops"]])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"target": "z"}, r'no column "z".*\(a, b\)'),
        ({"ignore": ["0"]}, "a number from 1 to 2"),
        ({"target": "b", "ignore": ["2"]}, "both the target and left out"),
        ({"task": "cluster"}, "not a task"),
    ],
)
def test_a_wrong_option_is_refused(read, options, message):
    with pytest.raises(InputError, match=message):
        read("a,b", "fb", **options)


@pytest.mark.parametrize(
    ("labels", "classes"),
    [(["10", "9"], (9, 10)), (["+1", "-1"], ("-1", "+1")), (["b", "a"], ("a", "b")), (["'1'", "'-1'"], (-1, 1))],
)
def test_classes_are_ordered_by_value_or_else_by_name(read, labels, classes):
    data = read("a,label", ["f", labels * 3])
    assert (data.classes, data.y.tolist()) == (classes, [1, 0] * 3)


def test_gaps_are_kept_in_features_and_counted_in_the_target(read):
    data = read("a,b,label", [["1", "", "?", "-", "5", "6"], ["u", "NA", "v", "u", "v", "u"], [*"pqpq", "", "NA"]])
    assert_array_equal(data.X, [[1, 0], [np.nan, np.nan], [np.nan, 1], [np.nan, 0]])
    assert data.features[1] == Feature("b", "category", ("u", "v"))
    assert '2 rows have no "label" and were left out, the first on line 6.' in data.notes


def test_a_slip_is_a_category_only_on_request(read):
    columns = [["1", "2", "4O", "2", "1", "10"], "b"]
    with pytest.raises(InputError, match=r'line 4, column "age": "4O" is not a number.*categories'):
        read("age,label", columns)
    assert read("age,label", columns, roles={"age": "category"}).features[0].levels == ("1", "10", "2", "4O")


def test_a_word_that_recurs_among_a_few_numbers_is_a_level_and_is_noted(read):
    data = read("doors,label", [["2", "3", "4", "5more"] * 6, ["p", "q"] * 12])
    assert data.features[0].kind == "category"
    assert "mixes numbers and text" in data.notes[0]


def test_prices_lose_their_sign(read):
    assert read("price,label", [["$5", '"$1,200.50"', "($3)"], [*"pqp"]]).X[:, 0].tolist() == [5, 1200.5, -3]


@pytest.mark.parametrize(
    ("cells", "options", "hours"),
    [
        (["2024-02-01", "2024-03-25"], {}, 0),
        (["01/02/2024", "25/03/2024"], {}, 0),
        (["2/1/24", "3/25/24"], {}, 0),
        (["1 Feb 2024", '"March 25, 2024"'], {}, 0),
        (["01.02.2024 06:00", "25.03.2024 06:00"], {}, 6),
        (["2024-02-01T08:00:00+02:00", "2024-03-25 6:00 AM"], {}, 6),
        (["20240201", "20240325"], {"roles": {"when": "date"}}, 0),
    ],
)
def test_dates_become_days_since_1970(read, cells, options, hours):
    data = read("when,a,label", [cells, ["0.5", "1.5"], ["p", "q"]], **options)
    days = [(day - date(1970, 1, 1)).days + hours / 24 for day in (date(2024, 2, 1), date(2024, 3, 25))]
    assert (data.features[0].kind, data.X[:, 0].tolist()) == ("date", days)


def test_a_date_that_reads_both_ways_is_not_guessed(read):
    columns = [["01/02/1970", "01/01/1970"], ["0.5", "1.5"], ["p", "q"]]
    with pytest.raises(InputError, match='line 2, column "when": in "01/02/1970", the day or the month'):
        read("when,a,label", columns)
    assert [read("when,a,label", columns, day_first=first).X[0, 0] for first in (True, False)] == [31, 1]
    with pytest.raises(InputError, match='line 3, column "when": "2023-02-30" is not a date'):
        read("when,a,label", [["2023-02-01", "2023-02-30"], *columns[1:]])


def test_the_report_gives_each_column_its_role_and_figures():
    values = [1.5, 8, -2, 4]
    report = read_report(Pasted("id;a;label\n1;1,5;p\n2;8;q\n3;;p\n4;-2;q\n5;4;p\n"))
    assert [column.role for column in report.columns] == ["ignore", "number", "target"]
    expected = statistics.mean(values), statistics.stdev(values), statistics.median(values), 1
    assert report.columns[1][3:7] == pytest.approx(expected)
    assert (report.options.separator, report.options.decimal, report.options.header) == (";", ",", True)
    assert (report.first_rows[0], report.class_counts()) == (["1", "1,5", "p"], {"p": 3, "q": 2})


def test_a_small_table_is_read_without_the_slow_imports():
    code = (
        "import sys; from svmstudio.files.datasets import Pasted, read_report; read_report(Pasted('1,2,a'));"
        "assert not {'pandas', 'scipy', 'numba', 'PySide6'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("name", "shape", "counts", "gaps"),
    [
        ("heart_scale", (270, 13), [120, 150], 0),
        ("svmguide1", (3_089, 4), [1_089, 2_000], 0),
        ("a9a.t", (16_281, 122), [3_846, 12_435], 0),
        ("breast-cancer-wisconsin.data", (699, 9), [241, 458], 16),
        ("spambase.data", (4_601, 57), [1_813, 2_788], 0),
        ("esl_mixture.txt", (200, 2), [100, 100], 0),
        ("letter-recognition.data", (20_000, 16), 26, 0),
        ("mnist_5k.csv.gz", (5_000, 784), [500] * 10, 0),
        ("SMSSpamCollection.txt", (5_574, 1), [747, 4_827], 0),
        ("mammography.csv", (11_183, 6), [260, 10_923], 0),
        ("penguins.csv", (344, 7), [68, 124, 152], 19),
        ("winequality-red.csv", (1_599, 11), 6, 0),
        ("fr_QteVie.csv", (36, 22), 7, 0),
        ("credit-g.arff", (1_000, 20), [300, 700], 0),
        ("ENB2012_data.xlsx", (768, 8), [], 0),
        ("mcycle.csv", (133, 1), [], 0),
        ("house8L.arff", (22_784, 8), [], 0),
    ],
)
def test_public_tables_have_their_published_sizes(name, shape, counts, gaps):
    report = read_report(public_data(name))
    found = sorted(report.class_counts().values())
    assert (report.dataset.X.shape, len(found) if isinstance(counts, int) else found) == (shape, counts)
    assert sum(column.gaps or 0 for column in report.columns) == gaps
