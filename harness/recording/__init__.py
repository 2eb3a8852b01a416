"""Recording what a user's script hands to a backend. It runs in a worker, beside the script."""
