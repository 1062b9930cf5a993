"""Stockpiles, refits, scrap, mothballs, colonies and what is built on them."""
