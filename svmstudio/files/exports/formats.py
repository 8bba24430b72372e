"""The table of formats. A new one is a module and a row. Each module has three functions:

obstacle(predictor)                      why the format cannot hold it, or None
write(predictor, rows)                   each file's content, by what its name adds to the main one's
replay(path, predictor, rows, report)    what the written file makes of the rows, or why it was not run

A format of several files also has `companions(path)`, the earlier files that an export there replaces.
"""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from svmstudio.language import phrase


@dataclass(frozen=True)
class Format:
    title: str
    suffix: str
    home: str
    summary: str

    @property
    def module(self) -> ModuleType:
        return import_module(f"svmstudio.files.exports.{self.home}")


FORMATS = {
    "json": Format(
        phrase("svmstudio model"),
        ".svm.json",
        "svm_json",
        phrase("For svmstudio predict and load_model, exact to the last bit."),
    ),
    "python": Format(
        phrase("Python file"), ".py", "python.script", phrase("Offers predict(rows), and needs only NumPy.")
    ),
    "onnx": Format(
        phrase("ONNX model"),
        ".onnx",
        "onnx.model",
        phrase("Runs in onnxruntime, from C#, Java, JavaScript and other languages."),
    ),
    "libsvm": Format(
        phrase("LIBSVM model"),
        ".model",
        "libsvm",
        phrase("For svm-predict, with a range file and a label map where needed."),
    ),
    "sklearn": Format(
        phrase("scikit-learn script"),
        ".py",
        "python.refit",
        phrase("Fits the same pipeline again. It holds all the training rows."),
    ),
}
