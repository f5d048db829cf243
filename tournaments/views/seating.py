"""The seating step."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from ..actions.seating import seat_event
from ..domain.fairness import assess
from ..domain.head_count import head_count_sentence
from ..forms.seating import SeatForm
from ..models import Event
from ..queries.seating import here_for, rounds_begun, seating_of
from .access import director
from .support import actor_of, posted, refusals_on


@director
def seat(request: HttpRequest, event_id: int) -> HttpResponse:
    event = get_object_or_404(Event, pk=event_id)
    form = SeatForm(posted(request), initial={"games": event.games})
    if form.is_valid():
        with refusals_on(form):
            seat_event(event, actor_of(request), **form.cleaned_data)
            messages.success(request, "The room is seated.")
            return redirect("seat", event.pk)
    rounds = seating_of(event)
    context = {
        "event": event,
        "form": form,
        "head_count": head_count_sentence(len(here_for(event, 1))),
        "begun": rounds_begun(event),
        "fairness": assess(rounds).sentences() if rounds else None,
    }
    return render(request, "tournaments/seat.html", context)
