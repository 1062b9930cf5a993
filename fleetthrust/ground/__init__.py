"""Dirtside II forces and the exchange rate; brigades and their dice."""
