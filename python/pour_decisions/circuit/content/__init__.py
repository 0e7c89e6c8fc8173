"""Models, loading and lint of data/circuit/."""
