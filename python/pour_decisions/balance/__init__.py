"""Many games, their statistics, and a report. What knows one game lives in a folder of that name."""
