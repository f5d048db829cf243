"""What a change would do, worked out before it is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from .checks import table_warnings
from .games import games_at
from .hands import Score
from .house_rules import Rules
from .night import Card, Night, SheetState, TableRecord
from .rulings import Ruling, effect, in_force
from .standings import standings
from .standings_table import Line, standings_table


@dataclass(frozen=True)
class RulingPreview:
    worth: Score  # the ruled hand
    cancelled_by: Ruling | None
    before: tuple[int, ...] | None  # the four scores, once they are all in
    after: tuple[int, ...] | None


def preview_ruling(table: TableRecord, cards: Mapping[int, Card], ruling: Ruling, rules: Rules) -> RulingPreview:
    def scores(record: TableRecord) -> tuple[int, ...] | None:
        games = games_at(replace(record, state=SheetState.DONE), cards, rules)
        return tuple(games[player].points for player in record.seats) if len(games) == 4 else None

    ruled = replace(table, rulings=(*table.rulings, ruling))
    counts = any(each is ruling for each in in_force(ruled.rulings))
    first = next((each for each in in_force(table.rulings) if each.hand == ruling.hand), None)
    hands = dict(enumerate(table.sheet.hands if table.sheet else (), 1))
    worth = effect(ruling, table.seats, rules, hands.get(ruling.hand or 0)) if counts else Score()
    return RulingPreview(worth, first if ruling.ends_hand and not counts else None, scores(table), scores(ruled))


def card_warnings(night: Night, player: int, cards: Mapping[int, Card]) -> list[str]:
    """What these games of one player's card, by round, would put in doubt at their tables."""
    warnings = []
    for number, round_ in enumerate(night.rounds, 1):
        table = next((table for table in round_.tables if player in table.seats), None)
        if table and number in cards:
            others = {other: round_.cards[other] for other in table.seats if other != player and other in round_.cards}
            known = table_warnings(table, others, night.names, night.rules)
            found = table_warnings(table, {**others, player: cards[number]}, night.names, night.rules)
            warnings += [f"Game {number}: {warning}" for warning in found if warning not in known]
    return warnings


def standings_changes(night: Night, rules: Rules) -> list[tuple[Line, Line]]:
    """Each line of the standings whose place or points other rules would change: before, and after."""
    before = {line.row.number: line for line in standings_table(standings(night)).lines}
    after = standings_table(standings(replace(night, rules=rules))).lines
    pairs = [(before[line.row.number], line) for line in after]
    return [(old, new) for old, new in pairs if (old.place, old.row.points) != (new.place, new.row.points)]
