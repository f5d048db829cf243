"""What a change would do, worked out before it is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from .checks import lone_card_warning, table_warnings
from .games import games_at
from .hands import Score
from .house_rules import Rules
from .night import Card, Night, SheetState, TableRecord
from .rulings import Ruling, in_force
from .standings import standings
from .standings_table import Line, standings_table


@dataclass(frozen=True)
class Effect:
    """What a ruling does to one player. Their game's score is None until it is in."""

    player: int
    worth: int
    before: int | None
    after: int | None


def ruling_effects(table: TableRecord, cards: Mapping[int, Card], ruling: Ruling, rules: Rules) -> list[Effect]:
    so_far = replace(table, state=SheetState.DONE)  # so that a game in play shows its running score
    ruled = replace(so_far, rulings=(*table.rulings, ruling))
    counts = len(in_force(ruled.rulings)) > len(in_force(table.rulings))
    worth = table.worth_of(ruling, rules) if counts else Score()
    before, after = ({p: game.points for p, game in games_at(t, cards, rules).items()} for t in (so_far, ruled))
    return [Effect(p, points, before.get(p), after.get(p)) for p, points in zip(table.seats, worth.points, strict=True)]


def card_warnings(night: Night, player: int, cards: Mapping[int, Card]) -> list[str]:
    """What these games of one player's card, by round, would put in doubt: by themselves, or at their tables."""
    alone = {number: lone_card_warning(card, night.rules) for number, card in cards.items()}
    warnings = [f"Game {number}: {warning}" for number, warning in alone.items() if warning]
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
