"""Use an installed svmstudio from an empty folder: it must open, train and export, with all its assets."""

import contextlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]


def try_window() -> None:
    from PySide6.QtCore import QEventLoop

    import svmstudio
    from svmstudio.language import tr
    from svmstudio.study import lessons

    assert Path(svmstudio.__file__).parents[1] != CHECKOUT, "This is the checkout, not an installed copy."
    window, loop = svmstudio.show(block=False), QEventLoop()
    window.settled.connect(loop.quit)
    loop.exec()
    assert window.estimator().score(*window.points()) > 0.9
    assert not window.windowIcon().pixmap(32).isNull()
    assert not window.commands.actions["undo"].icon().pixmap(16).isNull()
    assert window.menuBar().actions()[0].text() == "&Fichier"
    assert len(lessons.names()) == len(list(CHECKOUT.glob("assets/lessons/*.toml")))
    assert tr(lessons.lesson("soft-margin").title) != "The soft margin"
    window.close()


def try_commands() -> None:
    def run(*arguments: str) -> str:
        return subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout

    rows = (f"{k % 7},{k % 2 * 5 + k % 3},{('low', 'high')[k % 2]}\n" for k in range(40))
    Path("rows.csv").write_text("x,y,label\n" + "".join(rows))
    run("-m", "svmstudio", "train", "rows.csv", "-o", "model.svm.json")
    run("-m", "svmstudio", "export", "model.svm.json", "--format", "python", "-o", "exported.py")
    assert run("exported.py", "rows.csv").split()[-40:] == ["low", "high"] * 20
    run("-m", "svmstudio", "plot", "lesson:xor", "-o", "xor.svg")
    assert "<svg" in Path("xor.svg").read_text("utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ.update(LANGUAGE="fr", XDG_CONFIG_HOME=folder, SVMSTUDIO_RECOVERY=f"{folder}/recovery")
        try_window()
        try_commands()
    print("The installed svmstudio opens, trains and exports.")
