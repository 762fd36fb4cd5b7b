"""The server. It keeps no conversation, so any worker can answer any request."""
