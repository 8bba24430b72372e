"""The table of learners, and those of them that are not SVMs."""
