"""What a team can order, and how it is carried out."""
