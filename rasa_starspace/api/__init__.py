"""StarSpace for anything, without Rasa. See docs/python.md."""
