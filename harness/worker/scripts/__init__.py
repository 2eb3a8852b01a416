"""What a worker loads in place of a backend, to run a user's script."""
