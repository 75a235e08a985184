"""The trained space: embed, search, rank. NumPy and SciPy only."""
