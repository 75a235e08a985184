"""What is particular to entities: tokens, their features, and tags for spans."""
