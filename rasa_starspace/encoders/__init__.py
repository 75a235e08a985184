"""Pretrained transformers: the `transformers` extra."""
