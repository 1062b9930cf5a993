"""Raiding, crews, morale and officers."""
