"""What the rules have to say, before anything decides how it looks."""
