"""The commands that look after cases and the machine: check, list, record, doctor and envs."""
