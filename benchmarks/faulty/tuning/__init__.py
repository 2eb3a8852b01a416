"""The half that the audit may be tuned on."""
