"""From a span to scores for labels. Nothing here knows a rule. Start at retriever.py."""
