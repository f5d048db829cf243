"""What an event file holds."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field

from tournaments.domain.seating import Movement, Requests

from ..night import Night
from ..prize_list import PrizeList
from .history import History

FORMAT = "upcard-event/1"


@dataclass(frozen=True)
class Contact:
    member: str = ""
    email: str = ""
    phone: str = ""


@dataclass(frozen=True)
class EventFile:
    name: str
    date: datetime.date
    night: Night
    season: str = ""
    finished: bool = True
    contacts: Mapping[int, Contact] = field(default_factory=dict)
    movement: Movement = Movement.ROTATION
    games: int = 0  # how many are planned, when that is not the number of rounds so far
    seed: int | None = None
    draw: int = 1
    chart: str = ""
    numbered_cards: bool = False
    standings_hidden: bool = False
    requests: Requests = field(default_factory=Requests)
    prizes: PrizeList | None = None
    clock_minutes: int | None = None
    history: History = field(default_factory=History)
