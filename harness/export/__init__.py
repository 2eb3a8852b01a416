"""A failure as something to hand upstream: a script, a Markdown report, or ONNX test data."""
