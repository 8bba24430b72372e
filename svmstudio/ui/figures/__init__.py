"""Figures and animations to take away. `exporting` is the way in, for the window and the command line alike."""
