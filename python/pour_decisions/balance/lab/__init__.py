"""What the balance lab knows of the Lab."""
