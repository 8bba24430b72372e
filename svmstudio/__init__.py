"""See kernels and decision boundaries."""
