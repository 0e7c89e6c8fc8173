"""The long game: what a player's runs discover, unlock and achieve. It touches no file."""
