"""Arrays in, arrays out: kernels, dual problems, the solver and fitted machines."""
