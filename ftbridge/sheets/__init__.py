"""What people print or fill in: battle packs, pages, TOML templates and CSV."""
