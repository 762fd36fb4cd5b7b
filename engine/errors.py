"""The one error that users see."""


class MaepsiError(Exception):
    """Something a user can put right. The message names the cause and the remedy."""
