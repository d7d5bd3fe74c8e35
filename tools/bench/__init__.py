"""The daemon beside a plain loop on stock luma, each in a process of its own, on the same bus."""
