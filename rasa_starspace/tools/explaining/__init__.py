"""Why a message got its ranking."""
