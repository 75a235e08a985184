"""Measurements of the plugin beside Rasa's own components. See docs/benchmarks.md."""
