"""The components that Rasa runs. Archives store these modules' paths, so they never move."""
