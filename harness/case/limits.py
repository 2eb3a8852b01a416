"""What a case may ask for. docs/limits.md says the same to users."""

FILE_BYTES = 4 * 1024**2
NESTING = 64
NODES = 2_000_000
"""YAML values, counting each use of an alias."""
TENSOR_RANK = 32
GENERATED_BYTES = 1024**3
"""Over all of a case's calls."""
WORLD_SIZE = 16
REGEX_SECONDS = 2
REGEX_REPEATS = 100_000
"""The product of a regex's nested repeat counts, which its compiler unrolls."""
