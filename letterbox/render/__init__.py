"""From the picture of the table to pixels. Each display fits it for itself."""
