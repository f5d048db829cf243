"""A night and its standings, worked out once for each version of the event. Actions use `load_night` instead."""

from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.models import Club, Event
from tournaments.storage.memory import Memory

from ..domain.night import Night
from ..domain.progress import current_game
from ..domain.standings import Standings, standings
from ..domain.standings_table import StandingsTable, standings_table
from .nights import load_night

_memory = Memory(24)


@dataclass(frozen=True)
class Outcome:
    night: Night

    @cached_property
    def standings(self) -> Standings:
        return standings(self.night)

    @cached_property
    def table(self) -> StandingsTable:
        return standings_table(self.standings)

    @cached_property
    def current_game(self) -> int:
        return current_game(self.night)


def outcome_of(event: Event) -> Outcome:
    return _memory.latest(event.pk, event.version, lambda: Outcome(load_night(event)))


def public_outcome_of(event: Event, club: Club) -> Outcome:
    """The same, with names as the club shows them in public."""
    if not club.initials_only:
        return outcome_of(event)

    def with_initials() -> Outcome:
        night = outcome_of(event).night
        entrants = tuple(replace(entrant, name=club.public_name(entrant.name)) for entrant in night.entrants)
        return Outcome(replace(night, entrants=entrants))

    return _memory.recall((event.pk, "initials"), event.version, with_initials)
