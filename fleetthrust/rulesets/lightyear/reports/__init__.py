"""What players and the referee are shown."""
