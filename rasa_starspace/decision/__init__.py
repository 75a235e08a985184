"""From a `Doc`, scores and a `Context` to a `Prediction`. Start at decide.py."""
