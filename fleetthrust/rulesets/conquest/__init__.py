"""Advanced conquest: sixteen worlds each, yard budgets and marines."""
