"""What the commands print: score sheets and the history, as text and as JSON."""
