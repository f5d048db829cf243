"""Members' private standing requests."""

from collections.abc import Mapping

from ..domain.seating import Requests
from ..models import KeepApart, Player


def adopt_requests(requests: Requests, players: Mapping[int, Player]) -> None:
    """Add an event's requests to its members, for an action that is already through the door."""
    Player.objects.filter(pk__in=[players[number].pk for number in requests.stationary]).update(stationary=True)
    stricter_first = {KeepApart.Kind.TABLE: requests.not_same_table, KeepApart.Kind.PARTNERS: requests.not_partners}
    for kind, pairs in stricter_first.items():
        for pair in pairs:
            one, other = sorted(players[number].pk for number in pair)
            KeepApart.objects.get_or_create(one_id=one, other_id=other, defaults={"kind": kind})
