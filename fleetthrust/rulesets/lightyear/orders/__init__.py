"""A week's orders: their form, their check and carrying them out."""
