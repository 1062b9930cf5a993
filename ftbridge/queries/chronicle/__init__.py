"""What goes into the book of the war."""
