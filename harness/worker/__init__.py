"""What runs inside the environment under test: Python 3.9 or later, numpy 1.x or 2.x, and the backend."""
