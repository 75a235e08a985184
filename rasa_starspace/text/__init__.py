"""A bot's `Language`, and the `Doc` that it makes of a message. Start at doc.py."""
