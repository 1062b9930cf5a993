"""Plays any rule set: the journal, the turn runner, and what a rule has to hand."""
