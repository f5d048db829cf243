"""The errors that users are meant to read."""


class Refusal(Exception):
    """Something cannot be done. The message names the cause and the place, in the players' words."""


class Conflict(Refusal):
    """Somebody else changed the same thing first."""
