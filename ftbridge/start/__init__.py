"""A campaign before it begins: what the referee and the players have given so far, and the start that it makes."""
