"""Messages as people type them: spelling, values, sentences and negation. Start at reader.py."""
