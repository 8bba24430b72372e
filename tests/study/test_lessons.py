"""The lessons as data: their files, their numbers, and a second opinion from scikit-learn."""

import re
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.kernel_ridge import KernelRidge
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR, OneClassSVM
from sklearn.tree import DecisionTreeClassifier

from svmstudio.errors import InputError
from svmstudio.study.lessons import Place, find, lesson, names, texts
from svmstudio.study.lessons.library import FOLDER, read
from svmstudio.study.lessons.scenes import scene_at
from svmstudio.ui.figures.views import VIEWS
from tests.measures import holds

STEPS = [Place(name, k + 1) for name in names() for k in range(len(lesson(name).steps))]
NUMBER = r"(?<![\w.])\d+(?:\.\d+)?(?!-?D\b)"


def numbers(text):
    return [float(found) for found in re.findall(NUMBER, text)]


def test_the_course_is_in_order():
    course = (
        "line margin soft-margin dual smo xor kernels mercer overfitting multiclass regression anomaly rivals active"
    )
    assert names() == course.split()
    assert [place.next() for place in STEPS] == [*STEPS[1:], None]
    assert [place.previous() for place in STEPS] == [None, *STEPS[:-1]]


@pytest.mark.parametrize("place", STEPS, ids=lambda place: f"{place.name}:{place.number}")
def test_every_number_in_the_text_is_a_claim_or_a_setting(place):
    step, earlier = place.step, place.lesson.steps[max(0, place.number - 2)]
    data = place.lesson.scene, step.scene, step.action, step.before, step.after, earlier.before
    known = {0, 1, *numbers(msgspec.json.encode(data).decode())}
    assert set(numbers(" ".join((step.text, step.task, step.outcome)))) <= known
    assert step.view in VIEWS


def test_the_french_is_complete_and_states_the_same_numbers():
    messages = ElementTree.parse(FOLDER.parent / "translations" / "lessons_fr.ts").iter("message")
    french = {message.findtext("source"): message.findtext("translation") for message in messages}
    assert set(french) == set(texts())
    for english, text in french.items():
        assert text and not re.search(r"\d\.\d", text), english
        assert sorted(numbers(re.sub(r"(?<=\d),(?=\d)", ".", text))) == sorted(numbers(english)), english


def test_the_manual_lists_every_lesson():
    manual = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")
    assert all(f"| `{name}` | {lesson(name).summary} |" in manual for name in names())


def _rows(document, tested):
    X, y = document.table()
    rows = document.held_out == tested
    return X[rows], None if y is None else y[rows]


def _second_opinions(document, settings):
    kernel, (X, y) = settings.kernel, _rows(document, False)
    given = {"kernel": kernel.name, "gamma": kernel.gamma, "degree": int(kernel.degree), "coef0": kernel.coef0}
    if settings.formulation == "least_squares":
        slope, intercept = np.polyfit(X[:, 0], y, 1)
        return {"w": [slope], "b": intercept}
    if settings.formulation == "one_class":
        model = OneClassSVM(nu=settings.nu, tol=1e-8, **given).fit(X)
        return {"support": len(model.support_), "outliers": np.sum(model.decision_function(X) < -1e-5)}
    if settings.formulation == "epsilon_svr":
        return {"support": len(SVR(C=settings.C, epsilon=settings.epsilon, tol=1e-8, **given).fit(X, y).support_)}
    if settings.formulation != "c_svc" or kernel.name not in ("linear", "poly", "rbf") or len(document.classes) > 2:
        return {}
    model = SVC(C=settings.C, tol=1e-8, **given).fit(X, y)
    found = {"support": len(model.support_), "mistakes": np.sum(model.predict(X) != y)}
    found |= {"accuracy": 100 * model.score(X, y), "alphas": np.sort(np.abs(model.dual_coef_[0]))[::-1]}
    if kernel.name == "linear" and model.coef_.any():
        found |= {"margin": 2 / np.linalg.norm(model.coef_), "w": model.coef_[0], "b": model.intercept_[0]}
    if document.held_out.any():
        found["test_accuracy"] = 100 * model.score(*_rows(document, True))
    return found


def test_scikit_learn_agrees_with_the_claims_on_drawn_points():
    checked = 0
    for place in (each._replace(done=done) for each in STEPS for done in (False, True)):
        step = place.step
        if (step.data or place.lesson.data).table or place.name in ("smo", "active") or step.action.run:
            continue
        document, claims = scene_at(place).document, step.after if place.done else step.before
        plots = [_second_opinions(document, settings) for settings in document.plots]
        found = plots[0] | {f"each_{key}": [each[key] for each in plots] for key in plots[0] if all(plots)}
        for name in claims.keys() & found.keys():
            pairs = zip(np.atleast_1d(claims[name]).tolist(), np.atleast_1d(found[name]), strict=True)
            assert all(holds(figure, value, "accurac" in name) for figure, value in pairs), (place, name, found[name])
            checked += 1
    assert checked > 50


def _test_mistakes(model, place):
    document = scene_at(place).document
    X, y = _rows(document, True)
    return str(np.sum(model.fit(*_rows(document, False)).predict(X) != y))


def test_scikit_learn_agrees_on_the_real_tables():
    rivals, digits = Place("rivals", 3), Place("multiclass", 2)
    assert _test_mistakes(make_pipeline(StandardScaler(), SVC()), rivals) == rivals.step.before["each_test_mistakes"][0]
    linear = make_pipeline(StandardScaler(), SVC(kernel="linear"))
    assert _test_mistakes(linear, rivals) == rivals.step.after["each_test_mistakes"][0]
    X, y = _rows(scene_at(rivals).document, False)
    assert X[:, 3].max() > 2000 and X[:, 4].max() < 1  # Area, and smoothness.
    assert DecisionTreeClassifier(random_state=0).fit(X, y).tree_.n_node_samples.min() == 1
    gamma = 1 / _rows(scene_at(digits).document, False)[0].var(axis=0).sum()
    assert _test_mistakes(OneVsRestClassifier(SVC(C=10, gamma=gamma)), digits) == digits.step.before["test_mistakes"]
    reduced = make_pipeline(PCA(20, whiten=True), OneVsRestClassifier(SVC(C=10)))
    assert _test_mistakes(reduced, digits) == Place("multiclass", 3).step.after["test_mistakes"]


def test_scikit_learn_agrees_on_the_pull_of_a_wild_point():
    place = Place("regression", 2)
    tables = [scene_at(each).document.table() for each in (place, place._replace(done=True))]
    models = SVR(C=1, gamma=0.5, epsilon=0.25, tol=1e-8), KernelRidge(alpha=0.1, kernel="rbf", gamma=0.5)
    for model, figure in zip(models, place.step.after["each_pull"], strict=True):
        before, after = (model.fit(*table).predict([[-1]])[0] for table in tables)
        assert after - before == pytest.approx(float(figure), abs=0.01)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('kernel = "linear"', 'kernal = "linear"', "unknown field `kernal`"),
        ('kernel = "linear"', 'kernel = "lineal"', "lineal"),
        ("C = 1000", "D = 1000", 'no parameter "D" - at `$.scene`'),
        ('"overlapping"', '"overlap"', 'no sample "overlap" - at `$.steps[2].data`'),
        ("slack = true", "slak = true", 'no layer "slak"'),
        ('margin = "0.21"', 'margin = "small"', "$.steps[0].after"),
        ("key_step = 2", "key_step = 4", "from 1 to 3"),
        ("key_step = 2", "key_step = ", "line 3"),
        ("action.set = { C = 1 }", "action = {}", "does nothing"),
    ],
)
def test_a_faulty_file_is_refused_with_the_place_and_the_cause(tmp_path, right, wrong, cause):
    text = (FOLDER / "03-soft-margin.toml").read_text(encoding="utf-8")
    (path := tmp_path / "15-mine.toml").write_text(text.replace(right, wrong), encoding="utf-8")
    with pytest.raises(InputError, match=r"15-mine\.toml") as error:
        read(path)
    assert cause in str(error.value)


def test_an_address_names_a_lesson_and_perhaps_a_step():
    assert (find("lesson:kernels"), find("lesson:kernels", key_step=True)) == (("kernels", 1, 0), ("kernels", 3, 0))
    assert find("lesson:kernels:2", key_step=True) == Place("kernels", 2)
