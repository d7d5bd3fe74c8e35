"""Everything in the box that is a function of state and time. It touches no hardware."""

__version__ = "1.2.0"
