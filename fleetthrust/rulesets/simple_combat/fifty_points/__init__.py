"""Fifty Points: up to three powers settle three sectors by talks, subterfuge and force."""
