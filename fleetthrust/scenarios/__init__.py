"""What makes a battle a game: its scenario, missions, waves and terrain."""
