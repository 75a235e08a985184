"""Towers, losses, negatives and the loop, in TensorFlow."""
