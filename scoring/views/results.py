"""The results step."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from tournaments.models import Event
from tournaments.views.access import director
from tournaments.views.support import actor_of

from ..actions.finishing import finish_event, reopen_event
from ..domain.checks import night_warnings
from ..domain.progress import loose_ends
from ..queries.outcomes import outcome_of


@director
def results(request: HttpRequest, event_id: int) -> HttpResponse:
    event = get_object_or_404(Event, pk=event_id)
    outcome = outcome_of(event)
    context = {
        "event": event,
        "outcome": outcome,
        "loose_ends": loose_ends(outcome.night, event.games),
        "doubts": night_warnings(outcome.night),
    }
    return render(request, "scoring/results.html", context)


@director
@require_POST
def finish(request: HttpRequest, event_id: int) -> HttpResponse:
    finish_event(get_object_or_404(Event, pk=event_id), actor_of(request))
    messages.success(request, "The night is finished, and the final standings are published.")
    return redirect("results", event_id)


@director
@require_POST
def reopen(request: HttpRequest, event_id: int) -> HttpResponse:
    reopen_event(get_object_or_404(Event, pk=event_id), actor_of(request))
    messages.success(request, "The night is open again. Finish it once more when you have made your corrections.")
    return redirect("results", event_id)
