"""Where a player is in one game, as paper shows it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Seated:
    table: int
    chair: int  # An index into CHAIRS.
    partner_number: int | None = None
    partner_name: str = ""


@dataclass(frozen=True)
class SitsOut:
    text: str = "Sits out"


@dataclass(frozen=True)
class Away:
    """A game before a latecomer came or after a leaver left."""

    text: str = "Not playing"


@dataclass(frozen=True)
class Unseated:
    """Left blank, to be filled in by hand."""


Place = Seated | SitsOut | Away | Unseated


def name_and_number(name: str, number: int | None) -> str:
    """A player as "Bob Kern (4)", or whichever half is known."""
    if number is None:
        return name
    return f"{name} ({number})" if name else f"No. {number}"
