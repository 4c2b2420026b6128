"""What is learnt from the reference engine: its answers, what else is legal, and its parse."""
