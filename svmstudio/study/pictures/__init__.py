"""Pictures as lists of shapes in pixels, which the screen and every export paint alike."""
