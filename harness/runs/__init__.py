"""Running many cases, and reporting on their results."""
