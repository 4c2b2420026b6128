"""The memory suite: specification, scenarios, judge and pytest plugin."""
