import os
import sys
import threading
import uuid

import pytest

os.environ["QT_QPA_PLATFORM"] = os.environ.get("SVMSTUDIO_TEST_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"  # Qt asks this first, whatever the locale.


@pytest.fixture(autouse=True)
def recovery(tmp_path_factory, monkeypatch):
    """Each test, with its child processes, has a recovery folder of its own, which does not exist yet."""
    folder = tmp_path_factory.getbasetemp() / "recovery" / uuid.uuid4().hex
    monkeypatch.setenv("SVMSTUDIO_RECOVERY", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _no_preferences(tmp_path_factory, monkeypatch):
    """The theme and the language that the user of this machine has chosen reach no test, nor do a test's the next."""
    folder = tmp_path_factory.getbasetemp() / "settings" / uuid.uuid4().hex
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder))
    if core := sys.modules.get("PySide6.QtCore"):
        core.QSettings.setPath(core.QSettings.Format.IniFormat, core.QSettings.Scope.UserScope, str(folder))
    yield
    if translation := sys.modules.get("svmstudio.ui.translation"):
        translation.install("en")


@pytest.fixture
def open_studio(qtbot, tmp_path):
    """Open windows as `svmstudio.show` does. Closing them must leave no thread behind."""
    from PySide6.QtCore import QSettings

    import svmstudio
    from tests.studio import Studio

    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    opened = []

    def open_one(*args, **kwargs):
        opened.append(Studio(qtbot, svmstudio.show(*args, **kwargs, block=False)))
        return opened[-1]

    yield open_one
    for studio in opened:
        studio.discard()
    qtbot.waitUntil(lambda: not [thread for thread in threading.enumerate() if thread.name.startswith("svmstudio-")])


@pytest.fixture
def studio(open_studio):
    return open_studio()
