"""Who may build what: owners, models and fighters."""
