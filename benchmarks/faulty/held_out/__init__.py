"""The half that is only for measuring: tune nothing on it."""
