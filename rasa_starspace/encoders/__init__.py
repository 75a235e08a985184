"""Serving pretrained transformers, which needs the `transformers` extra."""
