"""A failing target: holding on to its symptom, shrinking its model, and naming what is at fault."""
