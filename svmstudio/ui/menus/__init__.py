"""One module for each menu of the bar."""
