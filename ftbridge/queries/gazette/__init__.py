"""The public gazette, for any rule set."""
