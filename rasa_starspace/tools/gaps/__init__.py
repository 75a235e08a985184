"""What a bot does not know yet, found in real messages."""
