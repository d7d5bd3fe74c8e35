"""What the daemon's loop runs on: its queue, its threads and processes, and systemd."""
