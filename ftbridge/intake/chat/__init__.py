"""The steps from a pasted chat or mail to orders. `ftbridge.intake.lines` puts them together."""
