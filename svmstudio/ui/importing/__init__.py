"""Bringing a table in: the preview, and what corrects it."""
