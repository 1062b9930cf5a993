"""Classes of ship, base and grunt."""
