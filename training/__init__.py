"""What learns and measures."""
