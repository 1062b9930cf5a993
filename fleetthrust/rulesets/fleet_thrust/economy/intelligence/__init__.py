"""What an empire has seen, and its spies."""
