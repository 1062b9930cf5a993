"""The rules of the campaign games: no files, clock, terminal or network."""
