"""What project and model files share: the header, the settings, and turning damage into a message."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec

from svmstudio.engine.kernels import Kernel
from svmstudio.engine.problems import Settings
from svmstudio.errors import InputError, cause_of
from svmstudio.language import phrase, tr
from svmstudio.study.learners.table import Setup
from svmstudio.study.learning.scaling import Scaling

Positive = Annotated[float, msgspec.Meta(gt=0)]
Name = Annotated[str, msgspec.Meta(max_length=10_000)]
Label = bool | Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)] | float | Name


class Header(msgspec.Struct):
    format: str
    version: int


class SettingsRecord(msgspec.Struct, omit_defaults=True):
    formulation: str
    kernel: str
    gamma: float
    degree: float
    coef0: float
    C: Positive
    nu: Annotated[float, msgspec.Meta(gt=0, le=1)]
    epsilon: Annotated[float, msgspec.Meta(ge=0)]
    multiclass: str
    tolerance: Positive
    leeway: Annotated[float, msgspec.Meta(ge=1)]
    max_pairs: Annotated[int, msgspec.Meta(ge=-(2**62), le=2**62)]
    # Of the learners that are not SVMs, since version 2.
    penalty: float | None = None
    rate: float | None = None
    steps: int | None = None
    passes: int | None = None
    neurons: int | None = None
    depth: int | None = None

    @classmethod
    def of(cls, settings: Settings) -> SettingsRecord:
        kernel = settings.kernel
        numbers = map(float, (kernel.gamma, kernel.degree, kernel.coef0, settings.C, settings.nu, settings.epsilon))
        rest = (settings.multiclass, settings.tolerance, settings.leeway, settings.max_pairs)
        others = {name: value for name, value in vars(settings).items() if name not in Settings.__dataclass_fields__}
        return cls(settings.formulation, kernel.name, *numbers, *rest, **others)  # type: ignore[call-arg, arg-type]

    def settings(self) -> Setup:
        fields = {name: value for name, value in msgspec.structs.asdict(self).items() if value is not None}
        name = fields.pop("kernel")
        require(name != "precomputed", "its kernel is precomputed")
        return Setup(kernel=Kernel(name, *(fields.pop(key) for key in ("gamma", "degree", "coef0"))), **fields)


class ScalingRecord(msgspec.Struct):
    offset: tuple[float, ...]
    scale: tuple[Positive, ...]

    @classmethod
    def of(cls, scaling: Scaling) -> ScalingRecord:
        return cls(scaling.offset, scaling.scale)

    def scaling(self, columns: int) -> Scaling:
        require(len(self.offset) == len(self.scale) == columns, "its scaling does not match its columns")
        return Scaling(self.offset, self.scale)


class _Refused(InputError):
    """Already says all there is to say of a file."""


def require(condition: object, fault: str, /, **values: object) -> None:
    if not condition:
        raise ValueError(tr(fault, **values))


def check_labels(classes: tuple[object, ...]) -> None:
    require(len(set(classes)) == len(classes), "two classes have the same name")
    require(len({isinstance(name, str) for name in classes}) <= 1, "its classes mix text and numbers")


def check_size(path: Path, size: int, most: int) -> None:
    if size > most:
        raise _Refused("{file} holds more than the limit of {most:,} MB.", file=path.name, most=most // 10**6)


def decode[T](path: Path, content: bytes, kind: type[T], name: str, version: int) -> T:
    """Read the header alone first, so that a newer file is called newer rather than damaged."""
    header = msgspec.json.decode(content, type=Header)
    require(header.format == name, 'it says that it is a "{format}"', format=header.format[:40])
    if header.version > version:
        raise _Refused(
            "{file} was saved by a newer svmstudio: its format is version {found}, and this one reads up to {known}. "
            "Update svmstudio to open it.",
            file=path.name,
            found=header.version,
            known=version,
        )
    require(header.version >= 1, "its version is impossible")
    return msgspec.json.decode(content, type=kind)


_DAMAGED = {
    "project": phrase("{file} is damaged, or is not an svmstudio project: {cause}."),
    "model": phrase("{file} is damaged, or is not an svmstudio model: {cause}."),
    "recovery copy": phrase("{file} is damaged, or is not an svmstudio recovery copy: {cause}."),
}


@contextmanager
def reading(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except _Refused:
        raise
    except (FileNotFoundError, PermissionError, IsADirectoryError, NotADirectoryError) as error:
        raise InputError("{file} could not be read: {cause}.", file=path, cause=cause_of(error)) from error
    except Exception as error:  # Archives and parsers fail on damage in too many ways to list.
        raise InputError(
            _DAMAGED[kind],
            file=path.name,
            cause=str(error).rstrip(".")[:300] or type(error).__name__,
        ) from error
