"""The French catalogue is whole, and numbers follow the language."""

import ast
import re
from string import Formatter

import numpy as np
import pytest
from PySide6.QtCore import QTranslator

from scripts import translations
from svmstudio.engine.kernels import Kernel
from svmstudio.engine.matrices import kernel_matrix
from svmstudio.errors import InputError
from svmstudio.files.opening import ReadOptions, open_file
from svmstudio.files.projects import load_project, save_project
from svmstudio.language import counted, in_english, listed, speaking, tr
from svmstudio.study.live.analysis import train
from svmstudio.study.notation import number, read_number
from svmstudio.study.samples import open_sample
from svmstudio.ui.translation import language_of

PATH = translations.FOLDER / "svmstudio_fr.ts"
FRENCH = {source: translations.translation(message) for source, message in translations.read(PATH).items()}


@pytest.fixture
def french():
    with speaking(language_of("fr")):
        yield


def test_every_text_in_the_source_has_a_finished_translation():
    gathered = translations.gather("svmstudio")
    assert [text for text in gathered if not FRENCH.get(text)] == [], "See docs/translating.md."
    assert list(FRENCH) == gathered, "Run make translations."


def test_each_way_of_marking_a_text_is_gathered():
    kernel, cause, fault, cell = "Gaussian (RBF)", "The solver was stopped", "its version is", "{file}, line {line}, co"
    for start in (kernel, cause, fault, cell, "Moons", "the brackets do not match", "{count:,} rows", "C must be"):
        assert any(text.startswith(start) for text in FRENCH), start


def _kept(text):
    fields = {(name, form, conversion) for _, name, form, conversion in Formatter().parse(text) if name is not None}
    return fields, re.findall(r" \(--[^)]*\)|\*\.\w+", text), text.count("&"), text.count("\n")


def test_a_translation_keeps_placeholders_options_mnemonics_and_lines():
    assert [source for source, text in FRENCH.items() if _kept(source) != _kept(text)] == []


def test_the_compiled_catalogue_is_that_of_the_ts_file():
    compiled = QTranslator()
    assert compiled.load(str(PATH.with_suffix(".qm")))
    assert {source: compiled.translate("svmstudio", source) for source in FRENCH} == FRENCH


def _is_built(node):
    if isinstance(node, ast.IfExp):
        return _is_built(node.body) or _is_built(node.orelse)
    formats = isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("format", "join")
    return formats or isinstance(node, ast.JoinedStr | ast.BinOp)


def test_no_template_is_built_at_run_time():
    found = translations.template_arguments(translations.sources())
    assert [f"{path}:{node.lineno}" for path, node in found if _is_built(node)] == []


def test_french_numbers_have_a_comma_and_narrow_spaces(french):
    assert [number(x, 6) for x in (-0.25, 1234.5, 250_000, 1.5e-7)] == ["−0,25", "1234,5", "250\u202f000", "1,5e−7"]
    assert tr("{count:,} rows", count=np.int64(12_345)) == "12\u202f345 lignes"
    assert tr("Lifted by {share:.0%}", share=0.5) == "Plongé à 50\u202f%"
    assert tr("Exported {file}.", file="a.b,c.svg").endswith("a.b,c.svg.")
    assert listed(["1,5", "2"]) == "1,5\u202f; 2"


def test_zero_is_singular_in_french_alone():
    assert counted(0, "{count:,} row", "{count:,} rows") == "0 rows"
    with speaking(language_of("fr")):
        assert [counted(n, "{count:,} row", "{count:,} rows") for n in (0, 1, 2)] == ["0 ligne", "1 ligne", "2 lignes"]


def test_a_number_can_be_typed_as_it_is_shown(french):
    random = np.random.default_rng(0)
    for value in random.normal(size=300) * 10.0 ** random.integers(-9, 9, 300):
        assert read_number(number(value, 4)) == pytest.approx(value, rel=1e-3)


def test_a_comma_before_three_digits_is_a_decimal_in_french_alone():
    with pytest.raises(InputError, match="thousands"):
        read_number("1,000")
    with speaking(language_of("fr")):
        assert read_number("1,000") == 1


def test_a_formula_takes_decimal_commas(french):
    X = np.array([[1.0, 2.0], [3.0, 1.0]])
    kernel = Kernel("0,125*poly(gamma=1,5,degree=2,coef0=0,5)")
    assert kernel_matrix(kernel, X) == pytest.approx(0.125 * (1.5 * X @ X.T + 0.5) ** 2)
    with pytest.raises(InputError, match="virgule"):
        Kernel("1,000*rbf")


def test_a_project_holds_the_same_notes_in_either_language(tmp_path):
    rows = "".join(f"{k},{k % 7}.5,{k % 3}.25,{k % 5}.5,,{'ab'[k % 2]}\n" for k in range(1, 41))
    (tmp_path / "t.csv").write_text("id,u,v,w,void,z\n" + rows)
    saved, shown = [], []
    for code in ("en", "fr"):
        with speaking(language_of(code)):
            opened = open_file(tmp_path / "t.csv", ReadOptions())
            save_project(tmp_path / "t.svmstudio", opened.document, opened.view)
        data = load_project(tmp_path / "t.svmstudio")[0].dataset
        saved.append((data.notes, dict(data.ignored)))
        shown.append(" ".join(opened.notes))
    assert saved[0] == saved[1] and saved[1][1]["void"] == "is empty"
    assert "est vide" in shown[1]


def test_a_fit_keeps_its_trouble_in_english_too(french):
    document = open_sample("slope").with_formulation("gradient_descent").with_parameters(rate=7.5)
    trouble = train(document).run().trouble
    assert "avec η = 7,5" in trouble and "with η = 7.5" in in_english(trouble)
