"""The Lab: pour, score, shop, repeat."""
