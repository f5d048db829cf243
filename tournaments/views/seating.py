"""The club's own chart, and the who-meets-whom grid."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from ..actions.seating import choose_movement, seat_event
from ..domain import meetings
from ..domain.chart_files import chart_text
from ..domain.fairness import Fairness, assess
from ..domain.seating import MAX_CARD_NUMBER, Movement
from ..forms.seating import ChartForm, UseChartForm
from ..models import Event
from ..queries.seating import lineup_of
from .access import director
from .support import actor_of, number_in, refusals_on


def meetings_context(request: HttpRequest, fairness: Fairness, names: Mapping[int, str]) -> dict[str, Any]:
    blocks: list[Sequence[int]] = meetings.blocks(fairness.players)
    down, across = (number_in(request, key, len(blocks), 1) for key in ("down", "across"))
    player = number_in(request, "player", MAX_CARD_NUMBER, 0)
    cells = meetings.grid(fairness, blocks[down - 1], blocks[across - 1])
    return {
        "blocks": [f"{block[0]} to {block[-1]}" for block in blocks],
        "down": down,
        "across": across,
        "columns": [(number, names[number]) for number in blocks[across - 1]],
        "rows": [(number, names[number], row) for number, row in cells.items()],
        "players": [(number, names[number]) for number in fairness.players],
        "player": player,
        "night": meetings.night_of(fairness, player, names) if player in fairness.players else None,
    }


@director
def chart(request: HttpRequest, event_id: int) -> HttpResponse:
    """A chart is previewed first. The preview's own form then carries it, so an upload is not needed twice."""
    event = get_object_or_404(Event, pk=event_id)
    lineup = lineup_of(event)
    using = UseChartForm(request.POST) if "chart" in request.POST else None
    if using and using.is_valid():
        with refusals_on(using):
            seating = "seat" in request.POST
            action = seat_event if seating else choose_movement
            action(event, actor_of(request), movement=Movement.CHART, **using.cleaned_data)
            messages.success(request, "Seated from the chart." if seating else "Saved the chart for this event.")
            return redirect("seat", event.pk)
    if request.method == "POST" and not using:
        form = ChartForm(request.POST, request.FILES)
    else:
        text = request.POST.get("chart", event.chart)
        form = ChartForm({"text": text} if text else None)
    context: dict[str, Any] = {"event": event, "lineup": lineup}
    if form.is_valid():
        with refusals_on(form):
            read, text = form.read()
            form = ChartForm(initial={"text": text})
            context |= {
                "chart": read,
                "games": chart_text(read.rounds).splitlines(),
                "fairness": assess(read.rounds).sentences(),
                "using": using or UseChartForm(initial={"chart": text, "games": len(read.rounds)}),
            }
    return render(request, "tournaments/chart.html", context | {"form": form})
