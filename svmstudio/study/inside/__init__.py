"""Views into the machine: its dual, its solver and its kernel. Each is an `Insight`, and a row of `views.INSIGHTS`."""
