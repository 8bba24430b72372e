"""Each formulation's primal and dual, in LaTeX. Importing this compiles nothing."""

from collections import UserDict
from collections.abc import Mapping

from svmstudio.language import tr

_SUM = r"\sum\nolimits_i"
_NORM = r"\frac{1}{2} \Vert w \Vert^2"
_CLASSES = r"\frac{1}{2} \sum\nolimits_{ij} \alpha_i \alpha_j y_i y_j k_{ij}"
_TUBE = r"\frac{1}{2} \sum\nolimits_{ij} \beta_i \beta_j k_{ij}"
_ERROR = r"\vert y_i - f(x_i) \vert \le \epsilon + \xi_i, \quad \xi_i \ge 0"
_BOTH = r"\beta_i = \alpha_i - \alpha^*_i, \quad 0 \le \alpha_i, \alpha^*_i \le C, \quad " + _SUM + r" \beta_i = 0"
_MIN, _MAX = r"\text{PRIMAL} \;\; ", r"\text{DUAL} \;\; "


class _Worded(UserDict[str, tuple[str, ...]]):
    """Puts in the words, in the language of the moment."""

    def __getitem__(self, name: str) -> tuple[str, ...]:
        primal, dual = tr("Primal: min"), tr("Dual: max")
        return tuple(line.replace("PRIMAL", primal).replace("DUAL", dual) for line in self.data[name])


_LINES = {
    "c_svc": (
        rf"{_MIN}{_NORM} + C {_SUM} \xi_i",
        r"y_i f(x_i) \ge 1 - \xi_i, \quad \xi_i \ge 0",
        rf"{_MAX}{_SUM} \alpha_i - {_CLASSES}",
        rf"0 \le \alpha_i \le C, \quad {_SUM} \alpha_i y_i = 0",
    ),
    # Any C > 0 gives the same boundary. The picture takes the one for which ρ = 1.
    "nu_svc": (
        rf"{_MIN}{_NORM} + C \, ({_SUM} \xi_i - \nu n \rho)",
        r"y_i f(x_i) \ge \rho - \xi_i, \quad \xi_i \ge 0",
        rf"{_MAX}- {_CLASSES}",
        rf"0 \le \alpha_i \le C, \quad {_SUM} \alpha_i y_i = 0, \quad {_SUM} \alpha_i = C \nu n",
    ),
    "epsilon_svr": (
        rf"{_MIN}{_NORM} + C {_SUM} \xi_i",
        _ERROR,
        rf"{_MAX}{_SUM} (y_i \beta_i - \epsilon \vert \beta_i \vert) - {_TUBE}",
        _BOTH,
    ),
    "nu_svr": (
        rf"{_MIN}{_NORM} + C \, ({_SUM} \xi_i + \nu n \epsilon)",
        _ERROR,
        rf"{_MAX}{_SUM} y_i \beta_i - {_TUBE}",
        rf"{_BOTH}, \quad {_SUM} (\alpha_i + \alpha^*_i) = C \nu n",
    ),
    "one_class": (
        rf"{_MIN}{_NORM} + {_SUM} \xi_i - \nu n \rho",
        r"w \cdot \Phi(x_i) \ge \rho - \xi_i, \quad \xi_i \ge 0",
        rf"{_MAX}- \frac{{1}}{{2}} \sum\nolimits_{{ij}} \alpha_i \alpha_j k_{{ij}}",
        rf"0 \le \alpha_i \le 1, \quad {_SUM} \alpha_i = \nu n",
    ),
}
STATEMENTS: Mapping[str, tuple[str, ...]] = _Worded(_LINES)
