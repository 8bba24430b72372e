"""New rows reach a model in the columns that it was trained on."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from svmstudio.errors import InputError
from svmstudio.files.datasets import Pasted, read_dataset, read_like
from tests.reference import dense, public_data

NAMED = "id,age,city,label\n1,30,Lyon,p\n2,40,Nice,q\n3,50,Lyon,p\n"
UNNAMED = "".join(f"{n},{n * n}.5,{n % 3},{'pq'[n % 2]}\n" for n in range(1, 7))


def like(training, new, need_target=False):
    data, new = (Pasted(source) if isinstance(source, str) else source for source in (training, new))
    data = read_dataset(data)
    return read_like(
        new, data.features, target=data.target, task=data.task, index_base=data.index_base, need_target=need_target
    )


@pytest.mark.parametrize(
    "new",
    [
        "city,extra,age\nParis,x,25\nNice,y,\n",
        "City;Label;AGE\nParis;;25\nNice;q;NA\n",
        "25,Paris\n,Nice\n",
        "25,Paris,p\n?,Nice,q\n",
    ],
)
def test_columns_are_matched_by_name_or_else_by_position(new):
    data = like(NAMED, new)
    assert_array_equal(data.X, [[25, 1], [np.nan, 0]])
    assert ([f.name for f in data.features], data.features[1].levels, data.y) == (
        ["age", "city"],
        ("Nice", "Paris"),
        None,
    )


@pytest.mark.parametrize("new", ["9,2.5,1,p\n", "9,2.5,1\n", "2.5,1\n", "n,u,v,w\n9,2.5,1,p\n"])
def test_a_model_from_a_file_without_a_header_takes_that_layout(new):
    assert like(UNNAMED, new).X.tolist() == [[2.5, 1]]


def test_a_target_that_came_first_may_be_absent():
    training = "p,1.5,2\nq,2.5,7\n"
    assert [like(training, new).X.tolist() for new in ("p,3,4", "3,4")] == [[[3, 4]]] * 2


def test_each_column_is_read_as_the_models_kind():
    assert like(NAMED, "age,city\n1,07\n2,7\n").features[1].levels == ("07", "7")
    with pytest.raises(InputError, match='line 2, column "age": "old" is not a number'):
        like(NAMED, "age,city\nold,Lyon\n")


def test_a_test_file_has_its_own_classes():
    data = like(NAMED, "label,age,city\nz,1,Lyon\n,2,Lyon\nq,3,Nice\n", need_target=True)
    assert (data.classes, data.y.tolist(), data.X[:, 0].tolist()) == (("q", "z"), [1, 0], [1, 3])
    assert "1 row has no" in data.notes[-1]


@pytest.mark.parametrize(
    ("training", "new", "message"),
    [
        (NAMED, "age,town,label\n1,Lyon,p\n", 'needs: column "city"'),
        (NAMED, "age,city\n1,Lyon\n", 'no column "label"'),
        (NAMED, "1,2,3,4,5\n6,7,8,9,1\n", "cannot be matched by position"),
        ("x,label\n1,p\n2,q\n", "x\n1,5\n2,5\n", "expected 2 cells"),
        (NAMED, "1 1:5\n", "holds only numbers"),
        ("1 1:5 2:7\n0 1:1\n", "1 0:6 2:7\n", "numbered from 1"),
        ("1 1:5 2:7\n0 1:1\n", "1:6 2:7\n", 'no column "label"'),
    ],
)
def test_what_cannot_be_matched_is_refused(training, new, message):
    with pytest.raises(InputError, match=message):
        like(training, new, need_target=True)


@pytest.mark.parametrize(
    ("new", "row", "noted"),
    [
        ("1 1:6 2:7", [0, 6, 7], False),
        ("0:6", [6, 0, 0], False),
        ("1 2:7 9:1", [0, 0, 7], True),
        ("4,5,6", [4, 5, 6], True),
    ],
)
def test_libsvm_rows_keep_the_models_base_and_width(new, row, noted):
    data = like("1 0:5 2:7\n0 0:1\n", new)
    assert (dense(data.X).tolist(), bool(data.notes)) == ([row], noted)


def test_the_narrower_test_file_of_a9a_is_widened():
    assert like(public_data("a9a"), public_data("a9a.t"), need_target=True).X.shape == (16_281, 123)
