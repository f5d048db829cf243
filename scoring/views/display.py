"""The room display, for a television."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from tournaments.models import Club, Event
from tournaments.views.access import public
from tournaments.views.live import live_page

from ..domain.whereabouts import whereabouts
from ..queries.outcomes import public_outcome_of


@public
@require_safe
def display(request: HttpRequest, event_id: int) -> HttpResponse:
    event = get_object_or_404(Event, pk=event_id)

    def context(club: Club) -> dict[str, Any]:
        outcome = public_outcome_of(event, club)
        game = outcome.current_game
        return {"game": game, "seats": whereabouts(outcome.night, game) if outcome.night.rounds else []}

    return live_page(request, event, "scoring/room/display.html", context)
