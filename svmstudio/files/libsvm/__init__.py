"""LIBSVM's model files, their companions and its rows."""
