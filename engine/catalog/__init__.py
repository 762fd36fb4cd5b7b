"""A shop's items: reading, tagging and drawing them."""
