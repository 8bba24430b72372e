"""Trouble with the cache of compiled code costs a compilation, and nothing else."""

import runpy

import numba
import pytest

SOURCE = "from svmstudio.engine.jit import jit\n\n@jit\ndef double(x):\n    return 2 * x\n"


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Return a function that defines and calls `double` afresh, and says whether it came from the cache."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    (tmp_path / "tiny.py").write_text(SOURCE)

    def run():
        double = runpy.run_path(str(tmp_path / "tiny.py"), run_name="__main__")["double"]
        assert double(21) == 42
        return bool(double.stats.cache_hits)

    return run


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_truncated_cache_is_compiled_again_and_mended(start, tmp_path, suffix, kept):
    assert [start(), start()] == [False, True]
    [path] = tmp_path.glob(f"__pycache__/*.{suffix}")
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    assert [start(), start()] == [False, True]


def test_a_cache_that_cannot_be_written_is_done_without(start, tmp_path):
    start()
    for path in list(tmp_path.glob("__pycache__/*.nb?")):  # Unlike a permission, this stops an administrator too.
        path.unlink()
        path.mkdir()
    assert [start(), start()] == [False, False]


def test_no_folder_for_the_cache_is_needed(start, tmp_path, monkeypatch):
    def refuse(_):
        raise PermissionError

    monkeypatch.setattr("numba.core.caching._CacheLocator.ensure_cache_path", refuse)
    assert [start(), start()] == [False, False]
