"""The gazette as a page, a picture and text."""
