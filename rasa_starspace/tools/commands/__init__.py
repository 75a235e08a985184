"""A module for each command: its arguments, and `run`.

Each imports Rasa only in `run`. That takes seconds, and a typing error should not wait for it.
"""
