"""The manual's examples run as they are written, on small files of the names that they use, and its links resolve."""

import inspect
import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from PySide6.QtCore import QTimer

import svmstudio
from svmstudio.cli import main
from svmstudio.files.projects import save_project
from svmstudio.study.samples import open_sample
from svmstudio.study.view import View
from tests import corpus
from tests.monkey import open_windows

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
# A shell line is left out if it holds one of these.
CANNOT_RUN = {
    "make ": "installs, and would run this test again",
    "pip install": "needs a registry; `make wheel` tries an installed copy",
    "dask ": "starts a cluster",
    "--scheduler": "needs that cluster",
    "scripts/translations.py": "rewrites the checkout's catalogues",
}


def examples(language):
    for page in PAGES:
        blocks = [code for kind, code in FENCED.findall(page.read_text("utf-8")) if kind == language]
        for number, code in enumerate(blocks, 1):
            if language != "sh" or commands(code):
                yield pytest.param(code, id=f"{page.stem}-{number}")


def commands(code):
    lines = code.replace("\\\n", " ").splitlines()
    return [line for line in lines if shlex.split(line, comments=True) and not any(map(line.count, CANNOT_RUN))]


def run(line):
    """Our own command runs in this process, which spares it the imports."""
    program, *arguments = shlex.split(line, comments=True)
    if program == "svmstudio" and not {"|", "<", ">", "&&"} & set(arguments):
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == 0, f"{line}\n{result.output}"
    elif program.startswith("svm-") and not shutil.which(program):
        pytest.skip("LIBSVM's tools are not installed")
    else:
        subprocess.run(f'PATH={shlex.quote(str(Path(sys.executable).parent))}:"$PATH"; {line}', shell=True, check=True)


def penguins(count=45):
    """Invented birds, with the columns of the Palmer penguins."""
    rng, kind = np.random.default_rng(0), np.arange(count) % 3
    sizes = {"bill_length_mm": 40, "bill_depth_mm": 17, "flipper_length_mm": 190, "body_mass_g": 3800}
    return pd.DataFrame(
        {
            "species": np.array(["Adelie", "Chinstrap", "Gentoo"])[kind],
            "island": rng.choice(["Biscoe", "Dream", "Torgersen"], count),
            **{name: (size * rng.normal(1 + kind / 8, 0.03)).round(1) for name, size in sizes.items()},
            "sex": rng.choice(["female", "male"], count),
            "year": rng.integers(2007, 2010, count),
        }
    )


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for name in ("penguins.csv", "table.csv"):
            penguins().to_csv(name, index=False)
        penguins(6).drop(columns="species").to_csv("new.csv", index=False)
        texts, labels = corpus.messages(40)
        pd.DataFrame({"review": texts, "label": labels}).to_csv("reviews.csv", index=False)
        corpus.write_messages(folder / "messages.txt", 40)
        corpus.write_stripes(folder / "photos", 10)
        shutil.copytree("photos/down", "new-photos")
        save_project(folder / "lecture.svmstudio", open_sample("moons"), View())
        Path("rows").write_text("".join(f"{k % 2} 1:{k % 7 + 1} 2:{k % 2 * 50 + k % 3 + 1}\n" for k in range(30)))
        run("svmstudio train penguins.csv --target species -o penguins.svm.json")
        run("svmstudio export penguins.svm.json --format python -o penguins.py")
        run("svmstudio train messages.txt -o spam.svm.json")
        run("svmstudio train photos -o m.svm.json")
        run("svmstudio train rows --scale standard -o rows.svm.json")
        run("svmstudio export rows.svm.json --format libsvm -o OUT")
    return folder


@pytest.fixture
def reader(originals, tmp_path, monkeypatch, qapp):
    """Someone in a folder of those files, who closes each window once it shows its model."""

    def close_settled():
        for window in open_windows():
            if window.workspace.is_settled:
                remarks.append(window.workspace.frame.analysis is None and window.workspace.frame.remark)
                window.workspace.history.setClean()
                window.close()
                closed.append(window)

    monkeypatch.chdir(folder := shutil.copytree(originals, tmp_path / "work"))
    monkeypatch.syspath_prepend(folder)
    remarks, closed, on_interrupt = [], [], signal.getsignal(signal.SIGINT)
    timer = QTimer(interval=20, timeout=close_settled)
    timer.start()
    yield
    timer.stop()
    signal.signal(signal.SIGINT, on_interrupt)
    for window in closed:
        window.deleteLater()
    assert not any(remarks)


@pytest.mark.parametrize("code", list(examples("sh")))
def test_a_shell_example_runs(code, reader):
    for line in commands(code):
        run(line)


@pytest.mark.parametrize("code", list(examples("python")))
def test_a_python_example_runs(code, reader):
    """It may take the reader's own data for granted, but must import what it uses."""
    sample, (texts, labels) = open_sample("moons"), corpus.messages(40)
    names = {"X": sample.points, "y": sample.labels, "X_new": sample.points[:5], "frame": penguins(6)}
    names |= {"texts": texts, "labels": labels}
    if "import " not in code:  # A fragment, which leaves all its imports to the reader.
        names |= {"Path": Path, **{name: getattr(svmstudio, name) for name in svmstudio.__all__}}
    exec(code, names)  # noqa: S102


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    names = [
        re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.+)", prose(page))
    ]
    return {f"{name}-{count}" if (count := names[:k].count(name)) else name for k, name in enumerate(names)}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.stem)
def test_every_relative_link_resolves(page):
    def resolves(link):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(
        r'(?:\]\(|\b(?:src|href)="|^\[.+\]: )([^\s)"]+)', re.sub("`[^`]*`", "", prose(page)), re.MULTILINE
    )
    assert [link for link in links if not re.match(r"\w+:", link) and not resolves(link)] == []


@pytest.mark.parametrize("name", svmstudio.__all__)
def test_an_editor_can_show_each_public_signature(name):
    assert inspect.signature(getattr(svmstudio, name)).parameters
