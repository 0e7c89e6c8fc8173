"""The command line, one file a command. Commands import the rules only when they run, so `--help` is instant."""
