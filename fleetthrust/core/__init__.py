"""What every rule set stands on: dice, ledger, battles, problems and the turn runner."""
