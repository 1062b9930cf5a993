"""Money, building, colonies, politics and people."""
