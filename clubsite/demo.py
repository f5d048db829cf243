"""The sample club: made-up people and made-up games, entered through the same actions that a director uses."""

import datetime
import random

from django.core.management import call_command
from django.db import transaction

from scoring.actions.events import create_event
from scoring.actions.finishing import finish_event
from scoring.actions.rulings import make_ruling
from scoring.actions.sheets import record_sheet
from scoring.domain.house_rules import Rules
from scoring.domain.play import play_game
from scoring.domain.rulings import Ruling
from scoring.domain.sheets import Sheet, score
from scoring.queries.nights import load_table
from tournaments.actions.check_in import check_in
from tournaments.actions.door import Actor
from tournaments.actions.members import add_member
from tournaments.actions.seating import seat_event
from tournaments.domain.dates import WEEK
from tournaments.models import Event, Player, Table

from .accounts import first_run

DEMO_LOGIN = ("Director", "right-bower")
_DIRECTOR = Actor(DEMO_LOGIN[0])
_NAMES = (
    "Alma Brandt, Arthur Quill, Bea Okafor, Bob Kessler, Carmen Ibáñez, Cliff Danner, Dot Hallam, Earl Whitcomb, "
    "Edie Marsh, Frank Novak, Gail Tremblay, Gus Lindqvist, Harriet Oyelaran, Hank Mueller, Irene Kowalczyk, "
    "Jim O'Rourke, June Takeda, Ken Abbott, Lois Vandermeer, Marv Delaney, Mei Lin Chau, Ned Fairley, Opal Gentry, "
    "Pete Sandoval, Renée Gagnon, Roy Stickney, Sal Marchetti, Vera Petrova, Walt Higby, Zoë Anand"
)


def prepare_demo() -> None:
    """Deal the sample club afresh, unless today's is already there."""
    today = datetime.datetime.now().astimezone().date()
    if Event.objects.filter(date=today).exists():
        return
    call_command("flush", interactive=False, verbosity=0)
    with transaction.atomic():
        _Dealer(today).deal()


class _Dealer:
    def __init__(self, today: datetime.date) -> None:
        self.today, self.rng, self.rules = today, random.Random(24), Rules()
        self.skill: dict[Player, float] = {}

    def deal(self) -> None:
        first_run(*DEMO_LOGIN, {"name": "Riverside Euchre Club"})
        self.skill = {add_member(_DIRECTOR, name): self.rng.uniform(-1, 1) for name in _NAMES.split(", ")}
        for weeks_ago in range(6, 0, -1):
            event = self._seated(self.today - weeks_ago * WEEK)
            for table in self._tables(event):
                self._play(table)
            finish_event(event, _DIRECTOR)
        for table in self._tables(self._seated(self.today)):
            if (table.round.number, table.number) <= (4, 2):
                self._play(table)

    def _seated(self, date: datetime.date) -> Event:
        event = create_event(_DIRECTOR, f"{date:%A} euchre", date, self.rules, "Weekly league")
        for player in self.rng.sample(list(self.skill), self.rng.randint(21, 26)):
            check_in(event, _DIRECTOR, player)
        seat_event(event, _DIRECTOR, games=6)
        return event

    def _tables(self, event: Event) -> list[Table]:
        return list(Table.objects.filter(round__event=event).select_related("round__event").order_by("round", "number"))

    def _play(self, table: Table) -> None:
        seats = load_table(table).seats
        players = Player.objects.filter(entries__seats__table=table).order_by("entries__seats__chair")
        sheet = Sheet(hands=play_game(self.rng, self.rules, [self.skill[player] for player in players]))
        if self.rng.random() < 0.06:
            kind = self.rng.choice(("renege", "lead-out-of-turn"))
            record_sheet(table, _DIRECTOR, sheet)
            make_ruling(table, _DIRECTOR, Ruling(kind, self.rng.choice(seats), self.rng.randint(1, 8), reason=kind))
        else:
            record_sheet(table, _DIRECTOR, sheet if table.number % 2 else Sheet(score(sheet, (), seats, self.rules)))
