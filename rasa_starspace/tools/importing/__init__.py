"""From a sheet to Rasa's training data."""
