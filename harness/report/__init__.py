"""Showing results: terminal, JSON, JUnit XML, Markdown and HTML."""
