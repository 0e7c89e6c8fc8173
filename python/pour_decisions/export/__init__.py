"""The desktop build: a folder and an archive that need nothing installed."""
