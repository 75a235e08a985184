"""Serving pretrained transformers: the `transformers` extra. They are tuned in training/tuning."""
