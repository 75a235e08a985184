"""A message among the turns before it. Nothing here keeps a state or knows Rasa."""
