"""A shop's product export, from bytes to listings."""
