"""A bug across releases and commits: proving, bisecting, accepting and tightening."""
