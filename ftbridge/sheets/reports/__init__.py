"""Reports, books and designs, as pages or text."""
