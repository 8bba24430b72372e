"""Views into the machine: its dual, its solver and its kernel. Each is an `Insight`, and a row of `views.INSIGHTS`."""

from svmstudio.study.learners.table import Learner


def views_of(learner: Learner) -> tuple[str, ...]:
    """Name the views that apply to a learner. One with none of its own shows the parts of its model."""
    return learner.insights or ("parts",)
