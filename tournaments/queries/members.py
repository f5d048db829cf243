"""Finding members."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count, Max, QuerySet

from ..domain.names import is_near, name_key, search_key
from ..models import Entry, Event, Player

ROSTER_HEADINGS = ("Member", "Name", "Email", "Phone")


def in_name_order(players: Iterable[Player]) -> list[Player]:
    # Sorted here because SQLite puts Émile after Zoe.
    return sorted(players, key=lambda player: (search_key(player.name), player.pk))


def matching(players: Iterable[Player], text: str) -> list[Player]:
    """Those whose names hold every word of the text, whatever the case or accents, in name order."""
    words = search_key(text).split()
    return in_name_order(player for player in players if all(word in search_key(player.name) for word in words))


def roster_rows() -> list[tuple[str, str, str, str]]:
    return [(each.member, each.name, each.email, each.phone) for each in in_name_order(Player.objects.all())]


def with_attendance() -> QuerySet[Player]:
    """Members with `nights` and `last_night`."""
    return Player.objects.annotate(nights=Count("entries"), last_night=Max("entries__event__date"))


def previous_event(event: Event) -> Event | None:
    """Last week's: the latest earlier event of the same season, or failing that of any."""
    earlier = Event.objects.filter(date__lte=event.date, entries__isnull=False).exclude(pk=event.pk)
    return earlier.filter(season=event.season).first() or earlier.first()


@dataclass(frozen=True)
class AtTheDoor:
    player: Player
    entry: Entry | None
    has_namesake: bool

    @property
    def key(self) -> str:
        return search_key(self.player.name)


def _at_the_door(event: Event) -> list[AtTheDoor]:
    entries = {entry.player_id: entry for entry in event.entries.all()}
    players = in_name_order(with_attendance())
    namesakes = Counter(name_key(player.name) for player in players)
    return [AtTheDoor(player, entries.get(player.pk), namesakes[name_key(player.name)] > 1) for player in players]


def door_list(event: Event) -> tuple[list[AtTheDoor], list[AtTheDoor]]:
    """Last week's players, and then the other members. Checking someone in does not move them."""
    last_week = previous_event(event)
    regulars = set(last_week.entries.values_list("player_id", flat=True)) if last_week else set()
    rows = [row for row in _at_the_door(event) if row.entry or not row.player.retired]
    return [row for row in rows if row.player.pk in regulars], [row for row in rows if row.player.pk not in regulars]


def door_row(event: Event, player: Player) -> AtTheDoor:
    return next(row for row in _at_the_door(event) if row.player == player)


def near_matches(event: Event, name: str) -> list[AtTheDoor]:
    """The members, retired ones too, whom a name typed at the door may mean."""
    return [row for row in _at_the_door(event) if is_near(name, row.player.name) or search_key(name) in row.key.split()]


def surely_meant(name: str, near: list[AtTheDoor]) -> Player | None:
    """The one member of just that name who is not in yet. A first name alone must be like nobody else's."""
    exact = [row for row in near if name_key(row.player.name) == name_key(name)]
    return exact[0].player if len(exact) == 1 and not exact[0].entry and (len(near) == 1 or " " in name) else None
