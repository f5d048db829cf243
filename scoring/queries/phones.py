"""What phones show. It all comes from what is remembered for the event's version, so a phone adds no queries."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.db.models import Q

from tournaments.models import Club, Entry, Event, Round, Table
from tournaments.storage.memory import Memory

from ..domain.my_night import AWAITING_AGREEMENT, game_now, is_open, may_answer, my_games, ordinal
from ..domain.night import SheetState
from ..domain.sheet_words import rulings_in_words
from ..domain.sheets import Sheet
from .outcomes import Outcome, public_outcome_of
from .tables import Chair, TableView

_memory = Memory(24)
_UNSETTLED = (SheetState.IN_PLAY, *AWAITING_AGREEMENT)


def busy_tables(event: Event) -> dict[tuple[int, int], Table]:
    """The tables that have called the director or whose sheet is not settled, by game and number."""

    def load() -> dict[tuple[int, int], Table]:
        tables = Table.objects.filter(Q(result__state__in=_UNSETTLED) | Q(call__isnull=False), round__event=event)
        tables = tables.select_related("round", "call", "result__report__sender").order_by("round__number", "number")
        return {(table.round.number, table.number): table for table in tables}

    return _memory.recall(event.pk, event.version, load)


def alerts_of(event: Event) -> dict[str, list[Table]]:
    """Calls, longest waiting first, and disputes. A finished night has none."""
    tables = [] if event.finished else list(busy_tables(event).values())
    return {
        "calls": sorted((table for table in tables if hasattr(table, "call")), key=lambda table: table.call.called_at),
        "disputes": [each for each in tables if hasattr(each, "result") and each.result.state == SheetState.DISPUTED],
    }


@dataclass(frozen=True)
class MyTable:
    """A table as one of its players sees it, with their own side first."""

    game: int
    number: int
    view: TableView
    player: int
    state: SheetState
    called: bool
    takes_scores: bool

    def with_sheet(self, sheet: Sheet) -> "MyTable":
        return replace(self, view=self.view.with_sheet(sheet))

    @property
    def side(self) -> int:
        return self.view.record.seats.index(self.player) % 2

    @property
    def sender(self) -> int | None:
        sender = self.view.result.report.sender if self.view.result else None
        return sender.number if sender else None

    @property
    def sender_name(self) -> str:
        return self.view.names.get(self.sender or 0, "The desk")

    @property
    def sent_by_another(self) -> bool:
        return self.sender not in (None, self.player)

    @property
    def can_enter(self) -> bool:
        return self.takes_scores and self.state is not SheetState.DONE

    @property
    def can_answer(self) -> bool:
        waiting = self.takes_scores and self.state in AWAITING_AGREEMENT
        return waiting and may_answer(self.view.record.seats, self.player, self.sender)

    @property
    def sides(self) -> list[tuple[list[Chair], int | None]]:
        """Each side's two players, and its score."""
        scores = self.view.sides
        return [(self.view.chairs[side::2], scores[side] if scores else None) for side in (self.side, 1 - self.side)]

    @property
    def hands(self) -> list[tuple[int, str, int, int]]:
        return [(number, words, score[self.side], score[1 - self.side]) for number, words, score in self.view.hands]

    @property
    def rulings(self) -> list[str]:
        return rulings_in_words(self.view.record, self.view.chair_names, self.view.rules)


@dataclass(frozen=True)
class MyNight:
    entry: Entry
    club: Club

    @cached_property
    def outcome(self) -> Outcome:
        return public_outcome_of(self.entry.event, self.club)

    @cached_property
    def _latest_begun(self) -> int:
        rounds = self.outcome.night.rounds
        return next((number for number in range(len(rounds), 0, -1) if rounds[number - 1].has_begun), 0)

    def table(self, game: int, number: int) -> MyTable | None:
        """The table, if the player sits at it."""
        event, night, player = self.entry.event, self.outcome.night, self.entry.number
        if not 1 <= game <= len(night.rounds) or not 1 <= number <= len(night.rounds[game - 1].tables):
            return None
        record = night.table(game, number)
        if player not in record.seats:
            return None
        busy = busy_tables(event).get((game, number))
        result = getattr(busy, "result", None)
        if result:
            # The figures go with the report's id, so that nobody confirms or replaces a sheet that they have not seen.
            record = replace(record, sheet=result.report.sheet, state=SheetState(result.state))
        table = busy or Table(round=Round(number=game), number=number)
        view = TableView(table, record, result, night.rules, night.names, {})
        takes_scores = self.club.phone_entry and not event.finished and is_open(game, self._latest_begun)
        state = night.rounds[game - 1].state_of(record)
        return MyTable(game, number, view, player, state, hasattr(busy, "call"), takes_scores)

    def summary(self) -> dict[str, Any]:
        """Where the player sits now, the sheets that await agreement, their games, and how they stand."""
        event, outcome = self.entry.event, self.outcome
        row = outcome.standings.row_of(self.entry.number)
        line = next(line for line in outcome.table.lines if line.row is row)
        games = my_games(outcome.night, self.entry.number, line)
        now = None if event.finished else game_now(games, outcome.current_game)
        behind = [game for game in games if not now or game.number < now.number]
        unsettled = [game for game in behind if game.state in AWAITING_AGREEMENT and not event.finished]
        placed = row.rank and row.games and not event.hides_standings
        return {
            "line": line,
            "points": str(row.points) if row.points.denominator == 1 else line.points,
            "place": ordinal(row.rank) if placed and row.rank else "",
            "field": sum(each.rank is not None for each in outcome.standings.rows),
            "games": games,
            "now": now,
            "table": self.table(now.number, now.table) if now and now.table else None,
            "after": next((game for game in games if now and game.number > now.number and game.table), None),
            "last": behind[-1] if behind and not event.finished else None,
            "unsettled": [self.table(game.number, game.table) for game in unsettled if game.table],
        }
