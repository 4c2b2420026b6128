"""Small tools that both suites and the subjects share. Nothing here is public."""
