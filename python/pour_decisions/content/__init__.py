"""Schemas, loading and lint of data/."""
