"""Exporting models and tables, and looking at a model from a file."""
