"""An event's public pages. They show names and scores, and nothing else about anyone."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from tournaments.domain.names import search_key
from tournaments.domain.seating import MAX_ROUNDS
from tournaments.models import Club, Event
from tournaments.views.access import public
from tournaments.views.live import live_page, shared_response
from tournaments.views.support import number_in

from ..domain import rule_sentences
from ..domain.whereabouts import whereabouts
from ..queries.outcomes import outcome_of, public_outcome_of
from ..queries.room import room_of


@public
@require_safe
def event_page(request: HttpRequest, event_id: int) -> HttpResponse:
    event = get_object_or_404(Event, pk=event_id)

    def context(club: Club) -> dict[str, Any]:
        outcome = public_outcome_of(event, club)
        players = sorted(outcome.night.entrants, key=lambda entrant: search_key(entrant.name))
        return {"players": players, "summary": rule_sentences.summary(outcome.night.rules)}

    return live_page(request, event, "scoring/public/event.html", context)


@public
@require_safe
def seating(request: HttpRequest, event_id: int) -> HttpResponse:
    event = get_object_or_404(Event, pk=event_id)
    asked = number_in(request, "game", min(event.games, MAX_ROUNDS), 0)

    def context(club: Club) -> dict[str, Any]:
        outcome = public_outcome_of(event, club)
        games = [number for number, round_ in enumerate(outcome.night.rounds, 1) if round_.tables]
        game = asked if asked in games else min(room_of(event, outcome.night).game, max(games, default=1))
        return {
            "games": games,
            "game": game,
            "asked": asked,
            "seats": whereabouts(outcome.night, game) if game in games else [],
        }

    return live_page(request, event, "scoring/public/seating.html", context, asked)


@public
@require_safe
def standings(request: HttpRequest, event_id: int) -> HttpResponse:
    event = get_object_or_404(Event, pk=event_id)

    def context(club: Club) -> dict[str, Any]:
        return {} if event.hides_standings else {"outcome": public_outcome_of(event, club)}

    return live_page(request, event, "scoring/public/standings.html", context)


@public
@require_safe
def standings_json(request: HttpRequest, event_id: int) -> HttpResponse:
    event = get_object_or_404(Event, pk=event_id)

    def text() -> str:
        if event.hides_standings:
            return json.dumps({"hidden": True, "rows": []})
        return json.dumps(public_outcome_of(event, Club.current()).standings.as_json(), ensure_ascii=False)

    return shared_response(request, event, "standings.json", event.version, text, "application/json")


@public
@require_safe
def house_rules(request: HttpRequest, event_id: int) -> HttpResponse:
    event = get_object_or_404(Event, pk=event_id)

    def context(club: Club) -> dict[str, Any]:
        return {"sections": rule_sentences.sections(outcome_of(event).night.rules)}

    return live_page(request, event, "scoring/public/rules.html", context)
