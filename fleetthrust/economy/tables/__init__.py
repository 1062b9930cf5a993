"""The shapes and limits of the economy's tables."""
