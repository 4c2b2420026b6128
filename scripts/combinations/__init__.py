"""The tables from which make_combinations.py writes the cases in plain openCypher."""
