"""A third set of faulty networks, written apart from the harness and from the other two sets."""
