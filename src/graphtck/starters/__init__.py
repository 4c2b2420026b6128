"""The starting points that `graphtck init` writes."""
