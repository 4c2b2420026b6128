"""Subjects, wrapped so that a suite can judge them."""
