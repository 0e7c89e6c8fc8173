"""The Circuit in the balance lab."""
