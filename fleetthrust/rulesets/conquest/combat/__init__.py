"""Contacts, battles and invasions."""
