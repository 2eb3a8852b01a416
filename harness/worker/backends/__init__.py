"""One file for each backend in `harness.catalog`. See docs/adding-a-backend.md."""
