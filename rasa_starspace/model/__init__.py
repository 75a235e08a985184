"""The retriever and its parts. Start at retriever.py."""
