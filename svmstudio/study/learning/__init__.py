"""From raw rows to a model, and honest scores: preparation, cross-validation and tuning."""
