"""See kernels and decision boundaries, with a fast engine for support vector machines."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from svmstudio import collector

if TYPE_CHECKING:
    from svmstudio.errors import InputError
    from svmstudio.files.exports.exporting import export_model
    from svmstudio.files.models.opening import load_model
    from svmstudio.files.models.svm_json import save_model
    from svmstudio.study.estimators.svm import SVC, SVR, NuSVC, NuSVR, OneClassSVM
    from svmstudio.ui.app import show

__all__ = [
    "SVC",
    "SVR",
    "InputError",
    "NuSVC",
    "NuSVR",
    "OneClassSVM",
    "export_model",
    "load_model",
    "save_model",
    "show",
]

# Each name is imported on first use: Qt, numba and scikit-learn each take a noticeable time.
_HOMES = {
    "InputError": "errors",
    "export_model": "files.exports.exporting",
    "load_model": "files.models.opening",
    "save_model": "files.models.svm_json",
    "show": "ui.app",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'svmstudio' has no attribute {name!r}")
    with collector.paused():
        return getattr(import_module("svmstudio." + _HOMES.get(name, "study.estimators.svm")), name)


def __dir__() -> list[str]:
    return __all__
