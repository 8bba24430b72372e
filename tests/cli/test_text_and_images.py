"""Models of text and of images, from the command line and from Python."""

import csv
import io
import json

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVC

from svmstudio import load_model
from svmstudio.errors import InputError
from tests.cli.test_commands import answer, run
from tests.corpus import messages, stripe, write_messages, write_stripes

NEW = ["Demain, ORAGE et pluie", "du sucre, de la creme"]


def predictions(*arguments):
    return list(csv.DictReader(io.StringIO(run("predict", *arguments).stdout)))


@pytest.fixture
def model(tmp_path):
    run("train", write_messages(tmp_path / "sms.txt"), "-o", tmp_path / "m.svm.json")
    return tmp_path / "m.svm.json"


def test_a_saved_model_takes_raw_texts_and_holds_none(model):
    for given in (NEW, np.array(NEW), pd.Series(NEW), [[text] for text in NEW], pd.DataFrame({"column 2": NEW})):
        assert load_model(model).predict(given).tolist() == ["météo", "cuisine"]
    assert load_model(model).predict(NEW[0]).tolist() == ["météo"]
    assert len(load_model(model).predict([])) == 0 and len(load_model(model).predict([None, ""])) == 2
    assert messages()[0][0] not in model.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("lines.txt", "{}\n{}\n"),
        ("labelled.txt", "météo\t{}\ncuisine\t{}\n"),
        ("named.csv", 'id,message\n1,"{}"\n2,"{}"\n'),
        ("headed.txt", "column 2\n{}\n{}"),
        ("headed.csv", 'message\n"{}"\n"{}"\n'),
        ("unquoted.csv", "Message\n{}\n{}\n"),
        ("bare.csv", "{}\n{}\n"),
    ],
)
def test_predict_takes_a_table_or_a_text_a_line(model, tmp_path, name, content):
    (tmp_path / name).write_text(content.format(*NEW), "utf-8")
    found = predictions(model, tmp_path / name, "--scores")
    assert_allclose([float(row["score"]) for row in found], load_model(model).decision_function(NEW))


def test_a_folder_of_texts_can_be_learnt_tuned_and_scored(model, tmp_path):
    folder = tmp_path / "mail"
    for k, (text, label) in enumerate(zip(*messages(30, seed=1), strict=True)):
        (folder / label).mkdir(parents=True, exist_ok=True)
        (folder / label / f"{k}.html").write_text(f"<p>{text}</p>", "utf-8")
    assert answer("inspect", folder)["classes"] == {"cuisine": 15, "météo": 15}
    assert all(row["file"].startswith(row["prediction"]) for row in predictions(model, folder))
    assert answer("evaluate", folder, "--test", tmp_path / "sms.txt")["accuracy"] > 0.95
    assert answer("evaluate", tmp_path / "sms.txt", "--test", folder)["accuracy"] == 1
    assert answer("tune", folder, "--kernel", "linear", "--folds", 3)["score"] > 0.9
    assert "is an input" in run("predict", model, folder, "-o", folder / "cuisine" / "0.html", status=2).stderr


def test_text_beside_numbers_and_categories_matches_scikit_learn(tmp_path):
    texts, labels = messages()
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"avis": [text.replace("œ", "oe").replace("Œ", "Oe") for text in texts], "label": labels})
    table["prix"], table["ville"] = rng.normal(50, 9, 90), rng.choice(["Lyon", "Nice"], 90)
    table.to_csv(path := tmp_path / "t.csv", index=False)
    run("train", path, "--text", "avis", "--gamma", 0.3, "-o", saved := tmp_path / "m.svm.json")
    bag = TfidfVectorizer(strip_accents="unicode", token_pattern=r"\w+|[$£€]", sublinear_tf=True)
    columns = make_column_transformer((bag, "avis"), (StandardScaler(), ["prix"]), (OneHotEncoder(), ["ville"]))
    expected = make_pipeline(columns, SVC(gamma=0.3, tol=1e-6)).fit(table, labels).decision_function(table)
    for given in (table, path, table[["avis", "prix", "ville"]].to_numpy().tolist()):
        assert_allclose(load_model(saved).decision_function(given), expected, atol=5e-3)
    assert answer("evaluate", path, "--text", "avis", "--test", path)["accuracy"] == 1
    assert "is not a table" in run("predict", saved, tmp_path, status=2).stderr


@pytest.mark.parametrize("damage", [{"idf": [1.0]}, {"feature": 3}, {"words": ["a", "a"]}])
def test_a_damaged_vocabulary_is_refused(model, damage):
    record = json.loads(model.read_text("utf-8"))
    record["preparation"]["vocabularies"][0] |= damage
    model.write_text(json.dumps(record))
    with pytest.raises(InputError, match="is damaged"):
        load_model(model)


def test_a_model_of_images_takes_pictures_of_other_sizes(tmp_path):
    old, new = write_stripes(tmp_path / "old", 10), write_stripes(tmp_path / "new", 2, (50, 37))
    run("train", old, "-o", saved := tmp_path / "m.svm.json")
    model, expected = load_model(saved), ["across", "across", "down", "down"]
    assert len(set(model.preparation.scale)) == 1 and not model.preparation.offset.any()
    assert [row["prediction"] for row in predictions(saved, new)] == model.predict(new).tolist() == expected
    assert predictions(saved, new / "down" / "1.png") == [{"prediction": "down", "file": "1.png"}]
    assert model.predict([stripe(label, (9, 40)).convert("RGB") for label in expected]).tolist() == expected
    assert model.predict(np.array([stripe(label) for label in expected])).tolist() == expected
    assert answer("evaluate", old, "--test", new)["accuracy"] == 1


def test_images_come_to_a_table_of_pixels_in_its_own_units(tmp_path):
    labels = ["across", "down"] * 10
    table = pd.DataFrame([np.ravel(stripe(label, seed=k // 2)) / 255 for k, label in enumerate(labels)])
    table.add_prefix("p").assign(label=labels).to_csv(tmp_path / "t.csv", index=False)
    run("train", tmp_path / "t.csv", "-o", tmp_path / "m.svm.json")
    model = load_model(tmp_path / "m.svm.json")
    assert_allclose(model.decision_function(write_stripes(tmp_path / "new", 1)), model.decision_function(table[:2]))


def test_beside_a_text_its_sentiment_is_the_target_rather_than_the_last_category(tmp_path):
    rows = [f"{['good', 'bad'][k % 2]},flight number {k} was late,{'ABC'[k % 3]}" for k in range(30)]
    (path := tmp_path / "tweets.csv").write_text("\n".join(["sentiment,tweet,airline", *rows]))
    assert answer("inspect", path)["target"] == answer("inspect", path, "--text", "tweet")["target"] == "sentiment"


def test_an_envelope_that_rests_on_most_rows_says_how_many_new_ones_it_may_flag(tmp_path):
    words = np.random.default_rng(0).zipf(1.3, (600, 12))
    texts = [" ".join(f"w{word}" for word in row[: 6 + k % 7]) for k, row in enumerate(words)]
    (path := tmp_path / "usual.csv").write_text("\n".join(["text", *texts[:300]]))
    told = answer("train", path, "--task", "detect", "-o", tmp_path / "m.svm.json")
    share = told["support_vectors"] / 300
    assert any(f"rests on {share:.0%} of the rows" in note for note in told["notes"])
    assert 0.15 < np.mean(load_model(tmp_path / "m.svm.json").predict(texts[300:]) < 0) <= share


@pytest.mark.parametrize("quote", ["", '"'])
def test_a_file_of_one_text_a_line_is_one_column(tmp_path, quote):
    lines = [f"{quote}see you at gate {k}{', or later' * (k % 2)}{' on' * (k % 5)}{quote}" for k in range(20)]
    (path := tmp_path / "usual.csv").write_text("\n".join(["text", *lines]))
    read = answer("inspect", path, "--task", "detect")
    assert (read["rows"], read["features"]) == (20, ["text"])
    path.write_text("\n".join(lines))
    assert answer("inspect", path, "--task", "detect")["rows"] == 20


def test_a_dict_gives_a_model_its_texts_and_not_its_keys(model):
    predictor = load_model(model)
    name, expected = predictor.features[0].name, predictor.decision_function(NEW)
    assert_allclose(predictor.decision_function({name: NEW}), expected)
    assert_allclose(predictor.decision_function([{name: text} for text in NEW]), expected)
    for wrong in (None, 3, {name: NEW[0]}, {"other": NEW}):
        with pytest.raises(InputError):
            predictor.predict(wrong)
