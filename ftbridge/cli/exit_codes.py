"""What the command exits with, besides 0, and 2 for a wrong use."""

REFUSED = 1
INTERRUPTED = 130
