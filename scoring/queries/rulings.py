"""The log of an event's rulings."""

from dataclasses import dataclass

from tournaments.models import Event

from ..domain.kinds import KINDS
from ..domain.night import Night
from ..domain.rulings import Ruling, effect, effect_on_card, in_force
from ..domain.sheet_words import points_in_words
from ..domain.situations import every_ruling
from ..models import Reversal


@dataclass(frozen=True)
class Logged:
    game: int
    table: int | None
    ruling: Ruling
    offender: str
    effect: str
    on_totals: bool  # it gives points on written totals, where it matters whether they are already on the cards
    reversal: Reversal | None


def ruling_log(event: Event, night: Night) -> list[Logged]:
    """Newest first."""
    reversals = {each.ruling_id: each for each in Reversal.objects.filter(ruling__round__event=event)}
    log = []
    for game, number, ruling in every_ruling(night):
        table = night.table(game, number) if number else None
        hands = dict(enumerate(table.sheet.hands if table and table.sheet else (), 1))
        counts = ruling in in_force(table.rulings if table else night.rounds[game - 1].rulings)
        if not counts:
            words = "cancelled: that hand had already ended" if ruling.ends_hand else "no score changes"
        elif table:
            worth = effect(ruling, table.seats, night.rules, hands.get(ruling.hand or 0))
            words = points_in_words(worth, [night.names[player] for player in table.seats])
        else:
            gains = (f"{effect_on_card(ruling, p, night.rules)[0]:+} for {night.names[p]}" for p in ruling.players)
            words = ", ".join(gains) or "nobody scores"
        on_totals = counts and not hands and bool(KINDS[ruling.kind].penalty)
        offender = night.names.get(ruling.offender or 0, "")
        log.append(Logged(game, number, ruling, offender, words, on_totals, reversals.get(ruling.id)))
    return sorted(log, key=lambda logged: -(logged.ruling.id or 0))
