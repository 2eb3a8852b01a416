"""Worker processes, pinned environments, and running a target."""
