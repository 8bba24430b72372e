"""Models that leave svmstudio. `formats` is the table, and `exporting` writes and checks any row of it."""
