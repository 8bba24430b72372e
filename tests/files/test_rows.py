"""Every row of data is kept and no other: totals, footers, rows full of gaps, and NA as a value."""

from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from svmstudio import load_model, save_model
from svmstudio.errors import InputError
from svmstudio.files.datasets import ReadOptions, read_dataset, read_like
from tests.tables import method

SHOPS = [(f"S{i}", 20 + i * 37 % 61, ("East", "West", "North")[i % 3], 3000 + i * 7919 % 4001) for i in range(600)]
HEADER = ("shop", "area", "region", "sales")
AREA, SALES = (sum(row[j] for row in SHOPS) for j in (1, 3))


@pytest.fixture
def write(tmp_path):
    def write(rows):
        lines = (row if isinstance(row, str) else ",".join(map(str, row)) for row in rows)
        (tmp_path / "rows.csv").write_text("\n".join(lines) + "\n", encoding="utf-8")
        return tmp_path / "rows.csv"

    return write


@pytest.fixture
def read(write):
    return lambda rows, **options: read_dataset(write(rows), ReadOptions(**options))


@pytest.fixture
def new_rows(read, write):
    features = read([HEADER, *SHOPS], target="sales").features
    return lambda rows: read_like(
        write(rows), features, target="sales", task="regress", index_base=None, need_target=False
    )


def said(data, words):
    return any(words in note for note in data.notes)


@pytest.mark.parametrize(
    "closing",
    [
        *([(label, AREA, "", SALES)] for label in ("Total", "", "Subtotal", "Total général", "Total (600)", "合計")),
        [("Everything", AREA, "All", SALES)],
        [("", "", "Total", SALES)],
        [("", "Total", "", SALES)],
        [("Total", f"{AREA / 600:.1f}", "", f'"${SALES:,}.00"')],
        [("Total", 7, "", SALES)],
        [("Total", AREA, "", SALES), ("Mean", f"{AREA / 600:.2f}", "", f"{SALES / 600:.2f}"), "", "Source: CRM, 2024"],
    ],
    ids=str,
)
def test_a_closing_total_is_skipped_with_a_note(read, every_way, closing):
    data = read([HEADER, *SHOPS, *closing], target="sales")
    assert data.y.tolist() == [row[3] for row in SHOPS]
    assert any("ine 602" in note and "skipped" in note for note in data.notes)


def test_subtotals_are_skipped_at_every_level(read, every_way):
    def total(label, start, stop):
        return label, sum(row[1] for row in SHOPS[start:stop]), "", sum(row[3] for row in SHOPS[start:stop])

    rows = [HEADER]
    for cuts in ((0, 1, 40, 90, 200, 300), (300, 301, 450, 500, 550, 600)):
        for start, stop in pairwise(cuts):
            rows += [*SHOPS[start:stop], total(f"Area {start} Total", start, stop)]
        rows.append(total("Sous-total", cuts[0], cuts[-1]))
    data = read([*rows, total("Grand Total", 0, 600)], target="sales")
    assert data.y.tolist() == [row[3] for row in SHOPS]
    assert said(data, "13 lines sum up")


@pytest.mark.parametrize(
    "rows",
    [
        ["shop;a;b", "p;1,5;1.200,25", "q;2,25;300", "r;4;17,5", "Summe;7,75;1.517,75"],
        ["shop,a,b", "p,33.3,10", "q,33.3,25", "r,33.3,40", "Total,100.0,75"],
        ["shop,a,b", "p,-120,$5", "q,-45,($30)", "r,-7,$400", "Total,-172,$375"],
        ["a,b", "0.51,1204", "1.37,877", "2.96,1530", "4.84,3611"],
    ],
)
def test_a_total_is_found_however_its_numbers_are_written(read, rows):
    assert len(read(rows, target="b")) == 3


@pytest.mark.parametrize(
    "rows",
    [
        ["1,1", "2,2", "3,3"],
        ["1,10", "2,20", "3,30", "6,60"],
        ["BP,0,0", "Eni,0,0", "Total,0,0"],
        ["BP,0,1", "Eni,1,0", "Total,1,1"],
        ["BP,1,1", "Eni,1,-1", "Esso,-1,1", "Total,1,1"],
        ["BP,25,300", "Total,25,300"],
        ["BP,0,0", "Eni,1,0", "Esso,2,0", "Total,3,0"],
        ["BP,25,300", "Eni,31,280", "Total,65,"],
        ["Good,30,3", "Poor,10,1", "Average,20,2"],
        ["yes,1021,733", "no,2417,951", "no,1873,1209", "yes,5311,2893"],
        [f"{2**k},{2**k * 3}" for k in range(30)],
    ],
    ids=lambda rows: rows[-1],
)
def test_a_row_that_only_happens_to_fit_is_kept(read, rows):
    header = "name,a,b" if rows[0].count(",") == 2 else "a,b"
    assert len(read([header, *rows], target="a")) == len(rows)


def test_a_firm_called_total_is_kept_and_counts_in_the_true_total(read):
    rows = [*SHOPS[:30], ("Total", *SHOPS[30][1:]), *SHOPS[31:]]
    assert len(read([HEADER, *rows, ("Total", AREA, "", SALES)], target="sales")) == 600
    last = read([HEADER, *rows[:31]], target="sales")
    assert len(last) == 31
    assert said(last, "Line 32 was kept")


def test_subtotals_are_predicted_and_can_be_kept_to_learn_from(read, new_rows):
    rows = [HEADER]
    for first, second in zip(SHOPS[:40:2], SHOPS[1:40:2], strict=True):
        rows += [first, second, ("Total", first[1] + second[1], "East", first[3] + second[3])]
    assert [len(read(rows, target="sales")), len(read(rows, target="sales", totals="keep"))] == [40, 60]
    assert len(new_rows(rows)) == 60
    assert len(new_rows([HEADER, *SHOPS, ("", AREA, "", SALES)])) == 601
    assert len(new_rows([HEADER, *SHOPS, ("Total", AREA, "", SALES)])) == 600


def test_a_last_message_may_begin_like_a_note(read):
    rows = [f"the parcel {k} came on time,{'ny'[k % 2]}" for k in range(30)]
    assert len(read(["text,label", *rows, "Note: the parcel came late,y"])) == 31


def test_a_row_of_types_is_not_learnt_from(read):
    assert len(read([HEADER, "name,,category,", *SHOPS[:9]], target="region")) == 9


DRAWS = [
    lambda rng, n: np.zeros(n, int),
    lambda rng, n: rng.integers(0, 2, n),
    lambda rng, n: rng.choice([-1, 1], n),
    lambda rng, n: rng.integers(1, 6, n),
    lambda rng, n: rng.integers(1, 10, n) * 1000,
    lambda rng, n: np.arange(n),
    lambda rng, n: rng.normal(size=n).round(1),
    lambda rng, n: rng.lognormal(3, 2, n).round(),
]


def test_random_tables_lose_no_row(read):
    rng = np.random.default_rng(0)
    for _ in range(500):
        n, width = rng.choice([2, 3, 4, 5, 8, 30]), rng.integers(2, 5)
        columns = [DRAWS[k](rng, n) for k in rng.integers(len(DRAWS), size=width)]
        # Under two rows, Total with their exact sums is a total to any reader.
        names = rng.choice(["BP", "Eni", "Total", "Average", ""], n) if n > 3 else [f"S{i}" for i in range(n)]
        rows = [("name", *"abcd"[:width]), *zip(names, *columns, strict=True)]
        assert len(read(rows, target="a", task="regress")) == n, rows


def test_random_tables_lose_their_total(read):
    rng = np.random.default_rng(1)
    for _ in range(150):
        n, digits = rng.integers(5, 60), rng.integers(0, 4)
        X = rng.lognormal(6, 1, (n, rng.integers(2, 12)))
        X = X.round(digits) if digits == 0 or rng.random() < 0.5 else X  # Rounded before or after the adding.
        cells = [[f"{value:.{digits}f}" for value in row] for row in (*X, X.sum(axis=0))]
        names = [*(f"S{i}" for i in range(n)), rng.choice(["Total", "", "Alles"])]
        rows = [("name", *"abcdefghijk"[: X.shape[1]]), *((name, *row) for name, row in zip(names, cells, strict=True))]
        assert len(read(rows, target="a", task="regress")) == n, rows


@pytest.mark.parametrize(
    "footer",
    [
        ["Source: CRM, May 2024"],
        ["Source: CRM, May 2024,,"],
        ["Source: CRM, sales, shops, areas, May 2024"],
        ["Source: CRM,,,", "All rights reserved,,,"],
        ["Exported by the sales team on May 3, 2024"],
        [",,,", "Internal use,,,"],
        ["Total,,,"],
    ],
    ids=str,
)
def test_a_closing_remark_is_skipped_with_a_note(new_rows, footer):
    data = new_rows([HEADER, *SHOPS[:9], *footer])
    assert len(data) == 9
    assert said(data, footer[-1].rstrip(","))


@pytest.mark.parametrize("last", ["Ed Fa,65", "Ed Fa,65,East,1,2", "Ed Fa,East"])
def test_a_ragged_last_row_is_still_refused(new_rows, last):
    with pytest.raises(InputError, match="line 11: expected 4 cells"):
        new_rows([HEADER, *SHOPS[:9], last])


@pytest.mark.parametrize("at", [0, 300, 600])
@pytest.mark.parametrize(
    "row", ["S,,North,", "S,NA,,-", "Ed Fa,,,", "#1001,,North,", "#12 A,25,East,1", "Alien: Covenant,25,East,1"]
)
def test_a_row_of_full_width_is_data_wherever_it_stands(new_rows, every_way, row, at):
    data = new_rows([HEADER, *SHOPS[:at], row, *SHOPS[at:]])
    assert_array_equal(np.delete(data.X[:, 0], at), [row[1] for row in SHOPS])
    assert not data.notes


@pytest.mark.parametrize("separator", ",;\t")
def test_every_id_may_start_with_a_hash(read, separator):
    rows = [
        ("order no", "region", "area", "sales"),
        *((f"#{1000 + i}", r, a, s) for i, (_, a, r, s) in enumerate(SHOPS)),
    ]
    assert len(read([separator.join(map(str, row)) for row in rows], target="sales")) == 600


@pytest.mark.parametrize(
    "line",
    [
        ",m²,,EUR",
        "----,----,------,-----",
        "-,-,-,-",
        "# S,1,East,2",
        "#1 was closed",
        "unit,-,-,-",
        "#Bob,Paris,9,2",
        "#2024-01-11,9,East,2",
    ],
)
def test_units_rules_and_comments_are_still_not_data(new_rows, line):
    assert len(new_rows([HEADER, line, *SHOPS[:9]])) == 9


def test_an_empty_row_is_noted_only_where_it_shifts_predictions(read, new_rows, every_way):
    rows = ["", HEADER, *SHOPS[:300], ",,,", *SHOPS[300:], ""]
    assert new_rows(rows).notes == ("Line 303 is empty and was skipped, so it has no prediction.",)
    assert not said(read(rows), "empty")
    assert not new_rows([HEADER, '"two\nlines",1,East,2', *SHOPS]).notes


def coded(values, first="1"):
    return ["a,zone,label", *(f"{i if i else first},{values[i % len(values)]},{'pq'[i % 2]}" for i in range(600))]


@pytest.mark.parametrize(
    ("others", "first", "options", "is_value", "note"),
    [
        (["EU", "APAC"], "1", {}, True, "as a code"),
        (["EMEA", "LATAM"], "", {}, True, "as a code"),
        (["NO", "ZA"], "1", {}, True, "as a code"),
        (["EU", "APAC"], "NA", {}, False, "--categorical"),
        (["East", "South"], "1", {}, False, "--categorical"),
        (["TRUE", "FALSE"], "1", {}, False, "--categorical"),
        (["YES", "NO"], "1", {}, False, "--categorical"),
        (["CR", "PR"], "1", {}, False, "--categorical"),
        (["M", "F"], "1", {}, False, "--categorical"),
        (["East", "South"], "NA", {}, False, None),
        (["male", "female"], "1", {}, False, None),
        (["east", "south"], "NA", {"roles": {"zone": "category"}}, True, None),
        (["4", "6"], "1", {"roles": {"zone": "category"}}, False, None),
    ],
)
def test_na_is_a_value_where_the_file_or_the_user_says_so(read, every_way, others, first, options, is_value, note):
    rows = coded([*others, "NA"], first)
    data = read(rows, **options)
    assert set(data.features[1].levels) == {*others, *["NA"] * is_value}
    assert said(data, note) if note else not data.notes
    assert len(read(rows, target="zone", **options)) == (600 if is_value else 400)


@pytest.mark.parametrize("has_na", [True, False])
def test_a_saved_model_takes_na_as_it_was_trained_to(read, write, tmp_path, has_na):
    save_model(method().fit(read(coded(["EU", "EU", "US", "NA" if has_na else "US"])[:41])), tmp_path / "m.svm.json")
    model = load_model(tmp_path / "m.svm.json")
    na, gap = (model.decision_function(write(["a,zone", f"3,{cell}"]))[0] for cell in ("NA", ""))
    assert (na != gap) == has_na


@pytest.mark.parametrize(
    ("rows", "target"),
    [
        (["age,region,churn", "25,East,1", "31,West,0"], "region"),
        (["label,a,b", "0,1.5,2", "1,2.5,7"], "label"),
        (["a,b,notes", "1.5,2,", "2.5,7,late"], "b"),
    ],
)
def test_a_guessed_target_that_is_not_last_is_noted(read, rows, target):
    assert [note for note in read(rows).notes if "target" in note] == [
        f'Column "{target}" was taken as the target. If it is not, choose another (--target).'
    ]
    assert not said(read(rows, target=target), "target")
