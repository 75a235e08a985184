"""Tune a transformer on a bot's data: as a featurizer, a bi-encoder or a cross-encoder."""
