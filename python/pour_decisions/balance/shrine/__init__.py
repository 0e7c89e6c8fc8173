"""The Shrine's part in a balance report."""
