"""Model files: writing svmstudio's own, opening either kind, and predicting with what was opened."""
