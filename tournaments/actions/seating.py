"""Seating an event."""

from collections.abc import Sequence

from ..domain import seating
from ..domain.errors import Refusal
from ..domain.rotation import plan
from ..models import Event, Round, Seat, Table
from ..queries.seating import here_for, requests_of, rounds_begun, seating_of, table_ids
from ..storage.snapshots import take_snapshot
from .door import Actor, changing_event, refusing_if_in_use


def seat_event(event: Event, actor: Actor, *, games: int) -> None:
    """Make a fresh draw for everyone who is checked in."""
    with changing_event(event, actor, "seat") as change:
        if rounds_begun(event):
            raise Refusal("Play has begun, so the whole night cannot be seated again.")
        if event.draw:
            take_snapshot("before seating again")
        players = here_for(event, 1)
        event.games, event.draw = games, event.draw + 1
        store_seating(event, plan(players, games, requests=requests_of(event), seed=event.seed + event.draw))
        change.text = f"Seated {len(players)} players for {games} games"


def store_seating(event: Event, wanted: Sequence[seating.Round]) -> None:
    """Make the stored seating this, for an action that is already through the door.

    Rounds that are already right are not touched, and a table keeps its sheet whoever now sits there.
    """
    current = seating_of(event)
    changed = {n: round_ for n, round_ in enumerate(wanted, 1) if n > len(current) or not _same(round_, current[n - 1])}
    with refusing_if_in_use("That would remove a game or a table that already has scores or rulings."):
        event.rounds.filter(number__gt=len(wanted)).delete()
        Seat.objects.filter(round__event=event, round__number__in=changed).delete()
        for number, round_ in changed.items():
            if number <= len(current):
                Table.objects.filter(round__event=event, round__number=number, number__gt=len(round_.tables)).delete()
    Round.objects.bulk_create(Round(event=event, number=number) for number in changed if number > len(current))
    rounds = dict(event.rounds.values_list("number", "id"))
    Table.objects.bulk_create(
        Table(round_id=rounds[number], number=table + 1)
        for number, round_ in changed.items()
        for table in range(len(current[number - 1].tables) if number <= len(current) else 0, len(round_.tables))
    )
    tables = table_ids(event)
    entries = dict(event.entries.values_list("number", "id"))
    seats = []
    for number, round_ in changed.items():
        seats += [Seat(round_id=rounds[number], entry_id=entries[player]) for player in round_.byes]
        seats += [
            Seat(round_id=rounds[number], entry_id=entries[player], table_id=tables[number, table], chair=chair)
            for table, players in enumerate(round_.tables, 1)
            for chair, player in enumerate(players)
        ]
    Seat.objects.bulk_create(seats)


def _same(one: seating.Round, other: seating.Round) -> bool:
    return one.tables == other.tables and set(one.byes) == set(other.byes)
