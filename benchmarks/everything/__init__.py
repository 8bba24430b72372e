"""Time every feature through every interface, and list the worst first: `python -m benchmarks.everything`."""
