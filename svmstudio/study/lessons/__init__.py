"""Short guided scenes, which are data in assets/lessons."""

from svmstudio.study.lessons.library import Place, find, lesson, names, texts

__all__ = ["Place", "find", "lesson", "names", "texts"]
