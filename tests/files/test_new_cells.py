"""A cell of a new row means the same from a file, from Python and in the exported script, or is refused."""

import io
import json
import pickle
import runpy
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from numpy.testing import assert_allclose, assert_array_equal
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook

from svmstudio import SVC, InputError, export_model, load_model, save_model
from svmstudio.cli import main
from svmstudio.files.datasets import ReadOptions, read_dataset
from svmstudio.files.models.opening import read_rows
from svmstudio.files.projects import load_project, save_project
from svmstudio.files.readers import percentages
from svmstudio.study.dataset import Feature
from svmstudio.study.intake import from_dataset
from svmstudio.study.live.analysis import train
from svmstudio.study.view import View

HEADER = "age,income,town,joined,rate"
ROW = [40, 85_000, 0, 19_450, 62]  # 2023-04-03 is 53 × 365 + 13 + 92 days after 1970-01-01.
RATES = range(1, 100, 2)


def run(line, status=0):
    result = CliRunner().invoke(main, line.split(), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def file(text, name="new.csv"):
    Path(name).write_text(text + "\n", "utf-8")
    return Path(name)


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    towns, header = ["Lyon", "None", "Évry"], HEADER.replace(",", ", ")
    lines = [
        f"{20 + k}, {30_000 + 1001 * k}, {towns[k % 3]}, {k % 28 + 1:02}/04/2023, {2 * k}%, {'ny'[k > 20]}"
        for k in range(50)
    ]
    file("\n".join([f"{header}, label", *lines]), folder / "rows.csv")
    run(f"train {folder}/rows.csv -o {folder}/m.svm.json")
    model = load_model(folder / "m.svm.json")
    export_model(model, folder / "m.py", "python")
    return model, runpy.run_path(str(folder / "m.py")), folder / "rows.csv"


def test_python_takes_the_training_file_as_pandas_reads_it(trained):
    model, _, path = trained
    for options in ({}, {"dtype": str}):
        assert_array_equal(model.coded(pd.read_csv(path, **options)), read_dataset(path).X)


@pytest.mark.parametrize(
    ("text", "row", "script_reads"),
    [
        (f"{HEADER}\n40,85000,Lyon,2023-04-03,62", ROW, True),
        (f"{HEADER}\n40,85000,Lyon,20230403,62", ROW, True),
        (f"{HEADER}\n40,85000,Lyon,20230403,62\n40,85000,Lyon,,62", ROW, True),
        (f"{HEADER}\n-,85000, Lyon,missing,62", [np.nan, 85_000, 0, np.nan, 62], True),
        (f'{HEADER.upper()}\n40,"$85,000",Lyon,3 April 2023,62%', ROW, False),
        (f"{HEADER}\n40,85000,Lyon,03/04/2023,62\n40,85000,Lyon,13/04/2023,62", ROW, False),
        (f"{HEADER}\n40,85000,Lyon,45019,62", '"45019" is not a date, and the model needs one', False),
        (f"{HEADER}\n40,85000,Lyon,today,62", "is not a date", False),
        (f"{HEADER}\n40,85000,Lyon,03/04/2023,62", "Write it like 2024-01-31", False),
        (f"{HEADER}\n4_0,85000,Lyon,2023-04-03,62", "is not a number, and the model needs one", False),
        (f"{HEADER}\n40,85000,ND,2023-04-03,62", "never saw", False),
    ],
)
def test_a_file_a_dataframe_and_the_script_agree(trained, text, row, script_reads):
    model, script, _ = trained
    frames = [pd.read_csv(io.StringIO(text), dtype=kind) for kind in (None, str)]
    for rows in (file(text), *frames, frames[0].to_dict("records")):
        if isinstance(row, str):
            with pytest.raises(InputError, match=row) as refusal:
                model.predict(rows)
            assert "--categorical" not in str(refusal.value)
        else:
            assert_array_equal(model.coded(rows)[0], row)
        try:
            found = script["table"](script["read_csv"](rows) if isinstance(rows, Path) else rows)
        except ValueError:
            assert not script_reads
        else:
            assert_array_equal(found[0], row)


@pytest.mark.parametrize("day", [19_450, 20_230_403, 20_230_403.0, "20230403", np.datetime64("2023-04-03")])
def test_an_array_may_give_a_date_in_days_or_as_a_file_would(trained, day):
    model, script, _ = trained
    for read in (model.coded, script["table"]):
        assert_array_equal(read([[40, 85_000, "Lyon", day, 62]]), [ROW])


def test_pythons_none_is_a_gap_even_where_none_is_a_category(trained):
    model, script, _ = trained
    for read in (model.coded, script["table"]):
        assert_array_equal(read([[40, 1, town, 1, 62] for town in (None, "None")])[:, 2], [np.nan, 1])


def test_a_category_that_pandas_may_have_turned_into_nan_is_refused(trained, tmp_path):
    model, script, _ = trained
    path = file(f"{HEADER}\n40,85000,None,2023-04-03,62\n40,85000,,2023-04-03,62")
    for read in (model.coded, script["table"]):
        with pytest.raises(ValueError, match="keep_default_na=False"):
            read(pd.read_csv(path))
        assert_array_equal(read(pd.read_csv(path, keep_default_na=False))[:, 2], [1, np.nan])
    assert export_model(model, tmp_path / "s.py", "sklearn", path).check.rows == 2


def ages_and_incomes(cells, separator):
    return file("\n".join(separator.join(row) for row in [HEADER.split(","), [*cells, "Lyon", "2023-04-03", "62"]]))


@pytest.mark.parametrize(
    ("cells", "separator", "expected"),
    [
        (["40", "85.000"], ";", [40, 85_000]),
        (["40", "85.000"], "\t", None),
        (["1.500", "85000"], "\t", [1.5, 85_000]),
        (["40", "85,000"], "\t", [40, 85_000]),
        (["40,5", "85.000"], ";", [40.5, 85_000]),
        (["40.125", "85000"], ";", [40.125, 85_000]),
        (["40,125", "85000"], ";", [40.125, 85_000]),
        (["40.5", "85.000"], ";", [40.5, 85]),  # The file proves its mark.
        (["1.500", "85000"], ",", [1.5, 85_000]),  # Neither is usual, and commas suggest the point.
        (["1.500e0", "85000"], ";", [1.5, 85_000]),
        (["1.500", "85000"], ";", None),
        (["40", "85.000"], ",", [40, 85]),
        (["40", "85,000"], ";", None),  # The file suggests one, and the model the other.
    ],
)
def test_a_number_with_two_readings_is_settled_by_the_model_or_refused(trained, cells, separator, expected):
    model, script, _ = trained
    path = ages_and_incomes(cells, separator)
    if expected:
        assert model.coded(path)[0, :2].tolist() == expected
    else:
        with pytest.raises(InputError, match=r"decimals or thousands.*--decimal"):
            model.coded(path)
    if expected and cells[1] in ("85000", "85.000") and expected[1] == float(cells[1]):
        assert script["table"](script["read_csv"](path))[0, :2].tolist() == expected
    else:
        with pytest.raises(ValueError, match=r"decimals or thousands|not a number"):
            script["table"](script["read_csv"](path))


def test_the_reading_is_told_and_a_stated_mark_wins(trained):
    model, script, _ = trained
    path = ages_and_incomes(["40", "85.000"], ";")
    assert read_rows(model, path)[1].notes == ('In column "income", "85.000" was read as 85000.',)
    assert read_rows(model, path, ReadOptions(decimal="."))[1].X[0, 1] == 85
    texts = pd.read_csv(path, sep=";", dtype=str)
    assert model.coded(texts)[0, 1] == script["table"](texts)[0, 1] == 85


def test_an_estimator_with_no_preparation_goes_by_its_support_vectors():
    save_model(SVC().fit([[30, 4e4], [50, 9e4]], [0, 1]), "m.svm.json")
    assert load_model("m.svm.json").coded([["40.125", "85,000"]]).tolist() == [[40.125, 85_000]]


def test_a_test_file_is_settled_by_the_training_rows():
    for name, mark in (("a.csv", ""), ("b.csv", ".")):
        file("\n".join(["income;label", *(f"{k + 10}{mark}500;{'ny'[k > 50]}" for k in RATES)]), name)
    assert json.loads(run("evaluate a.csv --test b.csv --json"))["accuracy"] > 0.95


def rates(kind, percents, name="rates", target=lambda percent: "ny"[percent > 50]):
    """Write a plain column, a column shown as percentages, and a target. The workbooks start at B2 of sheet 2."""
    rows, path = [(0.9, percent, target(percent)) for percent in percents], Path(f"{name}.{kind}")
    if kind == "csv":
        return file("\n".join(["b,rate,label", *(f"{b},{percent}%,{y}" for b, percent, y in rows)]), path)
    cells = [[], [None, "b", "rate", "label"], *([None, b, percent / 100, y] for b, percent, y in rows)]
    if kind == "xlsx":
        book = Workbook()
        sheet = book.create_sheet("Rows")
        for row in cells:
            sheet.append(row)
        for b, rate in sheet["B3" : f"C{len(cells)}"]:
            b.number_format, rate.number_format = '0.0"%"', "0.0%"
    else:
        book = OpenDocumentSpreadsheet()
        book.spreadsheet.addElement(Table(name="Cover"))
        book.spreadsheet.addElement(sheet := Table(name="Rows"))
        for row in cells:
            sheet.addElement(line := TableRow())
            for j, value in enumerate(row or [None]):
                if isinstance(value, float):
                    line.addElement(TableCell(valuetype="percentage" if j == 2 else "float", value=value))
                else:
                    line.addElement(cell := TableCell(valuetype="string") if value else TableCell())
                    cell.addElement(P(text=value or ""))
    book.save(path)
    return path


def forgetful(path):
    """Return the model as a file that does not say what 100% was."""
    fields = json.loads(Path(path).read_text())
    del fields["checksum"], fields["features"][1]["whole"]
    return load_model(file(json.dumps(fields), "old.svm.json"))


@pytest.mark.parametrize("new", ["csv", "xlsx", "ods"])
@pytest.mark.parametrize(("training", "whole"), [("csv", 100), ("xlsx", 1), ("ods", 1)])
def test_a_percentage_reaches_the_model_on_the_scale_of_training(training, whole, new):
    run(f"train {rates(training, RATES)} -o m.svm.json")
    for percent in (0, 1, 90, 400):
        assert_allclose(load_model("m.svm.json").coded(rates(new, [percent], "new")), [[0.9, percent * whole / 100]])
    if (new == "csv") == (training == "csv"):
        assert_allclose(forgetful("m.svm.json").coded(rates(new, [90], "new")), [[0.9, 0.9 * whole]])
    else:
        with pytest.raises(InputError, match="read 90% as 90"):
            forgetful("m.svm.json").coded(rates(new, [90], "new"))
    assert json.loads(run(f"evaluate rates.{training} --test {rates(new, RATES, 'new')} --json"))["accuracy"] > 0.95


@pytest.mark.parametrize("scale", ["standard", "none"])
def test_small_rates_are_never_rescaled_for_their_size(scale):
    path = rates("csv", [k / 10 for k in range(1, 21)], target=lambda percent: "ny"[percent > 1])
    run(f"train {path} --scale {scale} -o m.svm.json")
    assert load_model("m.svm.json").coded(rates("csv", [60], "new"))[0, 1] == 60
    assert forgetful("m.svm.json").coded(path)[-1, 1] == 2
    assert forgetful("m.svm.json").coded(rates("csv", [5], "new"))[0, 1] == 5


def test_a_large_test_target_among_small_rates_counts_as_a_large_error():
    rates("csv", RATES, target=lambda percent: f"{percent / 50}%")
    rates("csv", RATES, "new", target=lambda percent: f"{50 + percent / 50}%")
    assert json.loads(run("evaluate rates.csv --test new.csv --json"))["rmse"] == pytest.approx(50, abs=0.5)


def test_a_feature_that_was_pickled_with_fewer_fields_is_whole():
    (feature := Feature.__new__(Feature)).__setstate__(["age", "number", (), None])
    assert feature == Feature("age") == pickle.loads(pickle.dumps(feature))


def test_a_target_in_percentages_is_scored_on_the_scale_of_training():
    rates("xlsx", RATES, target=lambda percent: percent / 100)
    rates("csv", RATES, target=lambda percent: percent / 100)
    assert json.loads(run("evaluate rates.xlsx --target rate --test rates.csv --json"))["r2"] > 0.95
    rates("csv", RATES, target=lambda percent: f"{percent}%")  # Training's were plain numbers, on a scale unknown.
    assert "read 50% as 50" in run("evaluate rates.xlsx --test rates.csv", 2)


def test_a_workbook_whose_formats_cannot_be_seen_is_refused_where_they_matter(monkeypatch):
    run(f"train {rates('csv', RATES)} -o m.svm.json")
    monkeypatch.setattr(percentages, "_shown_as_percentages", lambda *_: None)  # As for xls, which nothing here writes.
    assert "Save it as an xlsx file or as CSV" in run(f"predict m.svm.json {rates('xlsx', [90])}", 2)
    assert run(f"predict m.svm.json {rates('xlsx', [9000])}").split() == ["prediction", "y"]


def test_the_script_reads_a_spreadsheet_saved_in_french(trained):
    model, script, _ = trained
    text = f"Clients de l'été;;;;\n;;;;\n{HEADER.replace(',', ';')}\n40;85000,5;Évry;13/04/2023;62\n;;;;\n"
    Path("new.csv").write_text(text, "cp1252")
    with pytest.raises(ValueError, match="cp1252"):
        script["read_csv"]("new.csv")
    rows = script["read_csv"]("new.csv", "cp1252")
    assert_allclose(script["table"](rows), [[40, 85_000.5, 2, 19_460, 62]])
    assert_allclose(script["decision_function"](rows), model.decision_function(Path("new.csv")))


def test_a_kept_column_goes_beside_its_predictions_as_typed(trained, every_way):
    rows = "\n".join(f"{name},{age},85000,Lyon,2023-04-03,62" for name, age in (("007", 20), ("1.50", 69)))
    model, new = trained[2].with_name("m.svm.json"), file(f"ID,{HEADER}\n{rows}")
    run(f"predict {model} {new} --keep id --keep age -o out.csv")
    _, *plain = run(f"predict {model} {new}").split()
    assert Path("out.csv").read_text().split() == ["ID,age,prediction", f"007,20,{plain[0]}", f"1.50,69,{plain[1]}"]
    run(f"predict {model} {file(f'ID,{HEADER}' + chr(10) + '=A1,1,2,Lyon,,3')} --keep ID -o out.csv")
    assert Path("out.csv").read_text().split()[1].startswith("'=A1,")
    assert 'no column "key"' in run(f"predict {model} {new} --keep key", 2)


def test_a_table_of_texts_keeps_its_ids_and_a_list_of_messages_has_none():
    lines = [f"{k},{('win a big prize now', 'see you at lunch today')[k % 2]} w{k},{'sh'[k % 2]}" for k in range(40)]
    run(f"train {file(chr(10).join(['id,message,label', *lines]))} -o m.svm.json")
    assert run("predict m.svm.json new.csv --keep id").split()[:3] == ["id,prediction", "0,s", "1,h"]
    assert "--keep" in run(f"predict m.svm.json {file('win a prize', 'one.txt')} --keep id", 2)


def test_a_point_between_semicolons_is_refused_where_it_could_put_rows_out_of_order(every_way):
    def read(*cells, **options):
        rows = (f"{cell};{k + 30};{'ab'[k % 2]}" for k, cell in enumerate(cells))
        return read_dataset(file("\n".join(["income;age;label", *rows])), ReadOptions(**options))

    with pytest.raises(InputError, match="decimals or thousands"):
        read("78.569", "950", "1.200")
    assert read("78.569", "950", "1.200", decimal=",").X[:, 0].tolist() == [78_569, 950, 1200]
    assert read("1.459", "2", "1.899").X[:, 0].tolist() == [1.459, 2, 1.899]
    assert read("78.569", "950", "0.25").X[:, 0].tolist() == [78.569, 950, 0.25]
    assert '"78.569" was read as 78.569' in " ".join(read("78.569", "", "1.200").notes)


def test_a_plane_of_percentages_keeps_their_scale_through_a_project():
    save_project(Path("p.svmstudio"), from_dataset(read_dataset(rates("xlsx", RATES))), View())
    document, _ = load_project(Path("p.svmstudio"))
    save_model(document.predictor(train(document).run()), "m.svm.json")
    assert_allclose(load_model("m.svm.json").coded(rates("csv", [1], "new")), [[0.9, 0.01]])
