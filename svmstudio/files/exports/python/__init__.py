"""The exports that are Python source: a predictor in NumPy, and a script for scikit-learn."""
