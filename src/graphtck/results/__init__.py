"""The report that both suites write, and everything that is made from it."""
