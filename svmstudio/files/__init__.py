"""Reading tables, and reading and writing projects and models."""
