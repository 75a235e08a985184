"""Rasa adapters. Archives store these modules' paths, so the components never move."""
