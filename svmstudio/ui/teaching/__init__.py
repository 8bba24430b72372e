"""The lessons, the XOR tour and the first steps."""
