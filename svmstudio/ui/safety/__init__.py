"""Keeping work through crashes, errors and signals."""
