"""Players for the seats that no person takes."""
