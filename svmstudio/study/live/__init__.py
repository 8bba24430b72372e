"""From a request to a frame: the fit of a document, and what it says of each point."""
