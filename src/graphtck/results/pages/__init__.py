"""What a browser shows: the report as a page, the scoreboard and its badges."""
