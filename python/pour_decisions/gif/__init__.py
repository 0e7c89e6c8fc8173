"""A pour as an animation to share."""
