"""Project files: a document and its view."""

from svmstudio.files.projects.archive import SUFFIX, load_project, save_project

__all__ = ["SUFFIX", "load_project", "save_project"]
