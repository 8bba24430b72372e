import pytest

from svmstudio.files.readers import regular, tables


@pytest.fixture(params=["line by line", "in bulk after splitting", "in bulk from the bytes"])
def every_way(request, monkeypatch):
    if request.param != "line by line":
        monkeypatch.setattr(tables, "LARGE_CELLS", 0)
    if request.param == "in bulk from the bytes":
        monkeypatch.setattr(regular, "LARGE_BYTES", 0)
