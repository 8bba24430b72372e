"""Every learner, and its settings. A new one is a row of `LEARNERS`. Importing this compiles nothing."""

import math
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from svmstudio.engine.kernels import Kernel
from svmstudio.engine.problems import FORMULATIONS, Settings, Task
from svmstudio.errors import InputError
from svmstudio.language import phrase

# What a model is made of: training points under the chosen kernel, knots, one w for each output, or something else.
Build = Literal["kernel", "spline", "linear", "network", "tree"]


@dataclass(frozen=True)
class Learner:
    family: str  # Its name on the command line, where the task tells namesakes apart.
    title: str
    task: Task
    build: Build
    parameters: tuple[str, ...]
    meaning: str
    # "module:function" in this package, of a generator of ever better fits. The SVMs have the engine instead.
    steps: str = ""
    insights: tuple[str, ...] = ()  # The views inside that apply.
    formula: tuple[str, ...] = ()  # What it minimises, or how it learns, in LaTeX.
    gives_probabilities: bool = False  # Whether its values are the logarithms of odds.
    penalty: float = 0.1  # The λ that it starts with.

    @property
    def is_svm(self) -> bool:
        return not self.steps

    @property
    def has_kernel(self) -> bool:
        return self.build == "kernel"

    @property
    def keeps_points(self) -> bool:
        """Whether its model is a sum over training points."""
        return self.build in ("kernel", "spline")


def _svm(name: str, title: str, meaning: str) -> Learner:
    form = FORMULATIONS[name]
    return Learner(
        "svm", title, form.task, "kernel", form.parameters, meaning, "", ("dual", "probe", "line", "smo", "gram")
    )


_PRICED = phrase("A support vector machine that puts a price C on slack.")
_SHARED = phrase("A support vector machine in which ν sets the share of points that may have slack.")
_SUM = r"\sum\nolimits_i"
_SQUARES = rf"{_SUM} (f(x_i) - y_i)^2"
_COST = rf"J(w, b) = \frac{{1}}{{2n}} {_SUM} (w \cdot x_i + b - y_i)^2"
_NETWORK = Learner(
    "network",
    phrase("Neural network"),
    "classify",
    "network",
    ("neurons", "penalty"),
    phrase("One hidden layer of tanh neurons. It has many optima, and finds one from a fixed random start."),
    "network:train",
    formula=(r"f(x) = V \tanh(W x + a) + b",),
    gives_probabilities=True,
    penalty=0.03,
)
_TREE = Learner(
    "tree",
    phrase("Decision tree"),
    "classify",
    "tree",
    ("depth",),
    phrase("Asks of one feature at a time whether it is below a threshold."),
    "tree:grow",
)

LEARNERS: dict[str, Learner] = {
    "c_svc": _svm("c_svc", phrase("C-SVC"), _PRICED),
    "nu_svc": _svm("nu_svc", phrase("ν-SVC"), _SHARED),
    "epsilon_svr": _svm("epsilon_svr", phrase("ε-SVR"), _PRICED),
    "nu_svr": _svm("nu_svr", phrase("ν-SVR"), _SHARED),
    "one_class": _svm("one_class", phrase("One-class SVM"), _SHARED),
    "least_squares": Learner(
        "least-squares",
        phrase("Line, by the normal equation"),
        "regress",
        "linear",
        (),
        phrase("The line with the least sum of squared residuals, found in one go."),
        "lines:solve",
        ("cost",),
        (_COST, r"X^\top X \, (w, b) = X^\top y"),
    ),
    "gradient_descent": Learner(
        "gradient-descent",
        phrase("Line, by gradient descent"),
        "regress",
        "linear",
        ("rate", "steps"),
        phrase("The least-squares line, found by stepping downhill on the cost from slope 0 and intercept 0."),
        "lines:descend",
        ("cost",),
        (_COST, r"(w, b) \leftarrow (w, b) - \eta \, \nabla J"),
    ),
    "kernel_ridge": Learner(
        "kernel-ridge",
        phrase("Kernel ridge regression"),
        "regress",
        "kernel",
        ("penalty",),
        phrase("Squared errors in place of the tube, so every point is needed. With λ = 0 it interpolates."),
        "dense:ridge",
        ("probe", "gram"),
        (r"(K + \lambda I) \, \alpha = y",),
    ),
    "spline": Learner(
        "spline",
        phrase("Cubic smoothing spline"),
        "regress",
        "spline",
        ("penalty",),
        phrase("The kernel machine of |s − t|³, in one feature: λ is the price of bending."),
        "spline:smooth",
        formula=(rf"\min \; {_SQUARES} + \lambda \int f''(x)^2 \, dx",),
    ),
    "kernel_logistic": Learner(
        "kernel-logistic",
        phrase("Kernel logistic regression"),
        "classify",
        "kernel",
        ("penalty",),
        phrase("Gives each class a probability, by softmax. Every point is needed."),
        "dense:logistic",
        ("probe", "gram"),
        (rf"\min \; \text{{−}}{_SUM} \log P(y_i) + \frac{{\lambda}}{{2}} \text{{‖}} f \text{{‖}}^2",),
        gives_probabilities=True,
    ),
    "perceptron": Learner(
        "perceptron",
        phrase("Perceptron"),
        "classify",
        "linear",
        ("passes",),
        phrase("Corrects a line at each mistake. It stops at any line that separates, however narrowly."),
        "lines:perceptron",
        formula=(r"y_i f(x_i) \le 0 \;\Rightarrow\; w \leftarrow w + y_i x_i",),
    ),
    "network": _NETWORK,
    "network_regression": replace(_NETWORK, task="regress", gives_probabilities=False),
    "tree": _TREE,
    "tree_regression": replace(_TREE, task="regress"),
}
FAMILIES = tuple(dict.fromkeys(learner.family for learner in LEARNERS.values()))

# The least and the most of each whole number.
_WHOLE = {"steps": (1, 1_000_000), "passes": (1, 100_000), "neurons": (1, 1000), "depth": (1, 100)}


@dataclass(frozen=True)
class Setup(Settings):
    """The settings of any learner. `formulation` is its row of the table, and what it does not use is ignored."""

    penalty: float = Learner.penalty  # λ
    rate: float = 0.1  # η
    steps: int = 10_000
    passes: int = 100
    neurons: int = 16
    depth: int = 5

    def __post_init__(self) -> None:
        if self.formulation not in LEARNERS:
            raise InputError('There is no learner called "{name}".', name=self.formulation)
        self.as_svm()  # It checks the rest.
        used = self.form.parameters
        if "penalty" in used and not 0 <= self.penalty <= 1e100:
            raise InputError("The penalty λ must be from 0 to 1e100, not {value}.", value=self.penalty)
        if self.formulation == "kernel_logistic" and not self.penalty:
            raise InputError("Logistic regression needs a penalty λ above 0, or its coefficients grow without end.")
        if "rate" in used and not 0 < self.rate < math.inf:
            raise InputError("The rate η must be a finite number above 0, not {value}.", value=self.rate)
        for name, (least, most) in _WHOLE.items():
            value = getattr(self, name)
            if not (least <= value <= most and value == int(value)):
                raise InputError(
                    "{name} must be a whole number from {least} to {most:,}, not {value:g}.",
                    name=name,
                    least=least,
                    most=most,
                    value=value,
                )
            object.__setattr__(self, name, int(value))

    @classmethod
    def of(cls, settings: Settings) -> Setup:
        return settings if isinstance(settings, Setup) else cls(**vars(settings))

    @property
    def form(self) -> Learner:  # type: ignore[override]
        return LEARNERS[self.formulation]

    def as_svm(self) -> Settings:
        """Return the engine's settings: this SVM's, or those of the usual one for the task."""
        own: dict[str, Any] = {each.name: getattr(self, each.name) for each in fields(Settings)}
        own["formulation"] = self.formulation if self.form.is_svm else first_learner(self.form.task)
        return Settings(**own)

    def as_fitted(self) -> Setup:
        """Forget a kernel that the learner does not use."""
        return self if self.form.has_kernel else replace(self, kernel=Kernel("linear"))


def learner_of(settings: Settings) -> Learner:
    return LEARNERS[settings.formulation]


_CANNOT = {
    "classify": phrase("The learner {family} cannot classify. Choose from: {names}."),
    "regress": phrase("The learner {family} cannot regress. Choose from: {names}."),
    "detect": phrase("The learner {family} cannot detect. Choose from: {names}."),
}


def first_learner(task: Task, family: str = "svm") -> str:
    for name, learner in LEARNERS.items():
        if (learner.task, learner.family) == (task, family):
            return name
    families = dict.fromkeys(learner.family for learner in LEARNERS.values() if learner.task == task)
    raise InputError(_CANNOT[task], family=family, names=", ".join(families))


def parameters_of(settings: Settings) -> dict[str, float]:
    """Return the numbers that the learner uses, and then its kernel's."""
    learner = learner_of(settings)
    own = {name: getattr(settings, name) for name in learner.parameters}
    return own | {
        name: getattr(settings.kernel, name) for name in settings.kernel.form.parameters if learner.has_kernel
    }


def has_one_optimum(settings: Settings) -> bool:
    """Whether a fit ends at the same model wherever it starts."""
    learner = learner_of(settings)
    return settings.kernel.surely_positive if learner.has_kernel else learner.build != "network"


def with_parameters(settings: Settings, values: dict[str, Any]) -> Setup:
    """Set parameters of the kernel or of the learner."""
    own = {name: value for name, value in values.items() if name in ("gamma", "degree", "coef0")}
    rest = {name: value for name, value in values.items() if name not in own}
    return replace(Setup.of(settings), kernel=replace(rest.pop("kernel", settings.kernel), **own), **rest)


def with_learner(settings: Settings, name: str, features: int) -> Setup:
    """Change the learner. A penalty means something else to each, so the new one starts from its own."""
    learner, kernel = LEARNERS[name], settings.kernel
    if name == settings.formulation:
        return Setup.of(settings)
    if not learner.has_kernel and "chi2" in kernel.form.symbols:  # Out of sight, it would still refuse negatives.
        kernel = Kernel(gamma=kernel.gamma)
    # The λ that lets a network bend round drawn points would let it learn a table's rows by heart.
    penalty = 100 * learner.penalty if learner.build == "network" and features > 2 else learner.penalty
    return replace(Setup.of(settings), formulation=name, kernel=kernel, penalty=penalty)


def usual_nu(task: Task) -> float:
    """In detection ν is the share of outliers."""
    return 0.05 if task == "detect" else 0.5


def usual_kernel(name: str) -> Kernel:
    """With no constant, a polynomial kernel would have only its highest powers."""
    return Kernel(name, coef0=1.0 if "poly" in name else 0.0)
