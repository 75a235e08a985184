"""From text to features: normalising, n-grams and weights. NumPy and SciPy only."""
