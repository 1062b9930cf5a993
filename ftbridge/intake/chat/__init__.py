"""The steps from a pasted chat or mail to orders. `ftbridge.intake.chat.paste` puts them together."""
