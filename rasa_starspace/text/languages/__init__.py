"""One file of word lists for each language, named by its code in a bot's config."""
