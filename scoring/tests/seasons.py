"""Building seasons for tests."""

import datetime

from scoring.queries.seasons import season_called, table_of
from tournaments.domain.dates import WEEK
from tournaments.models import Player

from .nights import event_file, load

FIRST_NIGHT = datetime.date(2021, 1, 5)


def night_of(scores, week=0, season="Winter", finished=True, **more):
    """A night of one game, entered by card. `scores` are by name."""
    cards = [{"player": number, "points": points} for number, points in enumerate(scores.values(), 1)]
    details = {"date": (FIRST_NIGHT + week * WEEK).isoformat(), "season": season, "finished": finished, **more}
    return load(event_file(list(scores), [{"cards": cards}], **details))


def member(name):
    return Player.objects.get(name=name)


def placings(season="Winter"):
    return [(row.rank, row.name, row.score) for row in table_of(season_called(season)).standings.rows]
