"""A failing target: its symptom, the search for a smaller model that shows it, and the passes at fault."""
