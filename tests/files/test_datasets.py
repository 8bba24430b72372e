"""The target, the task and the features are those that a person would pick."""

from collections import Counter
from pathlib import Path

import pytest

from svmstudio.errors import InputError
from svmstudio.files.datasets import read_dataset

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the public data sets are not in ../shared/data")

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
        return read_dataset(path, **options)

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
    ],
)
def test_the_columns_take_the_expected_roles(read, header, columns, options, features, target, task):
    data = read(header, columns, **options)
    assert (",".join(data.features), data.target, data.task) == (features, target, task)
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
    assert data.y.tolist() == labels * 2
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


@needs_data
@pytest.mark.parametrize(
    ("name", "shape", "counts"),
    [
        ("esl_mixture.txt", (200, 2), [100, 100]),
        ("mammography.csv", (11_183, 6), [260, 10_923]),
        ("spambase.data", (4_601, 57), [1_813, 2_788]),
    ],
)
def test_public_tables_have_their_published_sizes(name, shape, counts):
    data = read_dataset(DATA / name)
    assert (data.X.shape, sorted(Counter(data.y).values())) == (shape, counts)


@needs_data
def test_the_motorcycle_data_is_a_regression_on_time_alone():
    data = read_dataset(DATA / "mcycle.csv")
    assert (data.features, data.target, data.task) == (("times",), "accel", "regress")
    assert (len(data.y), data.X[1, 0], data.y[1]) == (133, 2.6, -1.3)
