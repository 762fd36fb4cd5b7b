"""The errors that users see."""


class MaepsiError(Exception):
    """Something a user can put right. The message names the cause and the remedy."""


class ModelError(MaepsiError):
    """A model is missing or cannot be read. That is for whoever runs a server to mend, and not its visitors."""
