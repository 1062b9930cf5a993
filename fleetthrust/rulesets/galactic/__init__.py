"""The galactic campaign: two teams, a handful of systems at a time, and a clock in hours."""
