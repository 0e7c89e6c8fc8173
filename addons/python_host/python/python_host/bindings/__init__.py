"""The engine as Python classes, built on demand from its API dump."""
