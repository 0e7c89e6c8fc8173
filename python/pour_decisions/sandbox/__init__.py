"""The sandbox: a beaker to paint and pour in, with no target."""
