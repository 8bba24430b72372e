import json

import pytest
from click.testing import CliRunner

from svmstudio.cli import main


@pytest.fixture
def inspect(tmp_path):
    path = tmp_path / "wines.csv"
    path.write_text("id;côte;year;colour\n1;1,5;2001;rosé\n2;;2002;red\n3;2,5;2001;red\n", encoding="latin-1")
    return lambda *options, **runner: CliRunner(**runner).invoke(main, ["inspect", str(path), *options])


def test_json_says_how_the_file_was_read(inspect):
    found = json.loads(inspect("--json").stdout)
    expected = {"rows": 3, "features": ["côte", "year"], "target": "colour", "task": "classify"}
    assert {key: found[key] for key in expected} == expected
    assert (found["classes"], list(found["ignored"])) == ({"red": 2, "rosé": 1}, ["id"])


def test_options_change_the_reading(inspect):
    options = "--json --target 2 --task regress --categorical year --ignore colour --separator semicolon --decimal ,"
    found = json.loads(inspect(*options.split()).stdout)
    assert [column["role"] for column in found["columns"]] == ["ignore", "target", "category", "ignore"]
    assert (found["rows"], found["columns"][1]["mean"]) == (2, 2)


def test_the_text_survives_an_ascii_terminal(inspect):
    result = inspect(charset="ascii")
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, "wines.csv: 3 rows, 2 features")


@pytest.mark.parametrize(
    ("option", "message"),
    [("--target", "no column"), ("--encoding", "not an encoding"), ("--separator", "not a separator")],
)
def test_a_wrong_option_ends_with_one_message(inspect, option, message):
    result = inspect(option, "nonsense")
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert message in result.stderr
