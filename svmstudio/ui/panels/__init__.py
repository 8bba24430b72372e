"""Each panel receives the workspace, and knows nothing of the others."""
