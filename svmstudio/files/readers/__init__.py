"""Reading data: each format becomes a table of columns, and a table becomes a dataset."""
