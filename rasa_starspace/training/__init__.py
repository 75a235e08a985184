"""Towers, losses, negatives and the loop, in TensorFlow. Start at retriever.py."""
