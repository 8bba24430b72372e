"""Every writer against real failures, each in a child process."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import svmstudio
from svmstudio import InputError
from svmstudio.files.projects import load_project
from svmstudio.files.writing import write_atomically

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs resource limits, signals and permission bits")

_CHILD = """
import os, resource, signal
from pathlib import Path
from svmstudio import InputError
from svmstudio.files.projects import save_project
from svmstudio.study.samples import open_sample
from svmstudio.study.view import View

document = open_sample("moons")
save_project(Path("work.svmstudio"), open_sample("xor"), View())
old = Path("work.svmstudio").read_bytes()
{trouble}
try:
    save_project(Path("work.svmstudio"), document, View())
except InputError as error:
    print(error)
print(Path("work.svmstudio").read_bytes() == old, os.listdir())
"""


def save_despite(trouble, folder, prefix=()):
    command = [*prefix, sys.executable, "-B", "-c", _CHILD.format(trouble=trouble)]
    environment = os.environ | {"PYTHONPATH": str(Path(svmstudio.__file__).parents[1]), "LC_ALL": "C"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=120)


def assert_refused(result, cause):
    assert result.returncode == 0, result.stderr
    message, state = result.stdout.splitlines()
    assert "work.svmstudio could not be written" in message and cause in message
    assert state == "True ['work.svmstudio']"


_LIMIT = "resource.setrlimit(resource.RLIMIT_FSIZE, (len(old) + 500,) * 2)"
_AS_NOBODY = "os.geteuid() or os.setuid(65534)"  # Root may write anywhere.


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (_LIMIT, "File too large"),
        (f"os.chmod('work.svmstudio', 0o666); os.chmod('.', 0o555); {_AS_NOBODY}", "Permission denied"),
        (f"os.chmod('work.svmstudio', 0o444); os.chmod('.', 0o777); {_AS_NOBODY}", "read-only"),
    ],
    ids=["quota", "read-only folder", "read-only file"],
)
def test_a_failed_save_says_why_and_leaves_the_old_file_alone(trouble, cause):
    with tempfile.TemporaryDirectory() as folder:  # Unlike tmp_path, another user can reach it.
        assert_refused(save_despite(trouble, folder), cause)


def test_a_full_disk_is_called_full(tmp_path):
    mount = 'mount -t tmpfs -o size=256k tmpfs "$PWD" && cd "$PWD" && exec "$@"'
    small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh"]
    if not shutil.which("unshare") or subprocess.run([*small_disk, "true"], cwd=tmp_path).returncode:
        pytest.skip("a private file system cannot be mounted here")
    fill = "filler = os.open('.', os.O_TMPFILE | os.O_WRONLY); os.write(filler, bytes(10**6))"
    assert_refused(save_despite(fill, tmp_path, small_disk), "No space left on device")


@pytest.mark.parametrize(
    "trouble",
    [
        f"resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); signal.signal(signal.SIGXFSZ, signal.SIG_DFL); {_LIMIT}",
        "os.fsync = lambda _: signal.raise_signal(signal.SIGKILL)",
    ],
    ids=["half written", "before the rename"],
)
def test_a_kill_during_a_save_leaves_the_old_file_whole(tmp_path, trouble):
    assert -save_despite(trouble, tmp_path).returncode in (signal.SIGXFSZ, signal.SIGKILL)
    assert load_project(tmp_path / "work.svmstudio")[0].points.tolist() == [[0, 0], [1, 1], [0, 1], [1, 0]]


def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink() and real.read_bytes() == b"new" and real.stat().st_mode & 0o777 == 0o600


def test_what_is_not_a_file_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in (tmp_path / "pipe", tmp_path):
        with pytest.raises(InputError, match="could not be written"):
            write_atomically(path, b"new")
    assert (tmp_path / "pipe").is_fifo()


def test_no_module_writes_a_file_by_itself():
    package = Path(svmstudio.__file__).parent
    writes = re.compile(
        r"\.write_(bytes|text)\(|\.tofile\(|\bsavetxt\(|\bsetFileName\(|\bshutil\.(copy|copy2|copyfile|move)\("
        r"|(?<!archive\.)\bopen\([^)]*[\"'][wxa]b?\+?[\"']|\.(save|to_csv)\((str\()?path"
    )
    writers = {
        path.relative_to(package).as_posix() for path in package.rglob("*.py") if writes.search(path.read_text("utf-8"))
    }
    # An export is tried out in a temporary folder of its own before it is put in place.
    scratch = {f"files/exports/{name}.py" for name in ("exporting", "libsvm", "running")}
    assert writers == {"files/writing.py", *scratch}


def test_the_folder_reaches_the_disk_after_the_new_file_has_its_name(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((os.fstat(file).st_ino, (tmp_path / "a").exists())))
    write_atomically(tmp_path / "a", b"new")
    assert synced == [((tmp_path / "a").stat().st_ino, False), (tmp_path.stat().st_ino, True)]
