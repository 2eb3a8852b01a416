"""What crosses the process boundary. Shared with workers: Python 3.9 and numpy only."""
