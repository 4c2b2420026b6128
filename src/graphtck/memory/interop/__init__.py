"""Proof that several bridges share one store: what each writes, every other reads."""
