"""The Shrine's bots."""
