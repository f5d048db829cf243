"""Changes during the night: choose one, preview it, save it, reprint the cards it spoils, or undo it."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_POST

from tournaments.domain.changes import Proposal, changed_lines
from tournaments.domain.draws import Dealer
from tournaments.domain.errors import Conflict, Refusal
from tournaments.domain.head_count import head_count_sentence
from tournaments.domain.lineup import Lineup, differences
from tournaments.domain.movements.directions import directions
from tournaments.domain.seating import CHAIRS, Round, partner_chair
from tournaments.forms.changes import FORMS, Previewed
from tournaments.models import Event
from tournaments.queries.seating import lineup_of
from tournaments.views.access import director
from tournaments.views.support import actor_of, refusals_on

from ..actions.seating import save_change, undo_change
from ..queries.outcomes import outcome_of
from ..queries.seating import UNDO, dealer_for, history_of, lineups_in, seating_changes

# Past this many lines, nobody would correct the cards by hand.
_MOST_LINES = 240


@dataclass(frozen=True)
class StaleCard:
    number: int
    name: str
    lines: list[str]


@director
def changes(request: HttpRequest, event_id: int) -> HttpResponse:
    event = get_object_or_404(Event, pk=event_id)
    dealer = dealer_for(event, outcome_of(event).night)
    context = {
        "event": event,
        "lineup": dealer.lineup,
        "seated": _is_under_way(dealer),
        "kinds": [(kind, form.title, form.about, form.obstacle(dealer)) for kind, form in FORMS.items()],
        "history": history_of(event),
    }
    return render(request, "scoring/changes.html", context)


def _is_under_way(dealer: Dealer) -> bool:
    return bool(dealer.lineup.rounds or (dealer.lineup.draw and not dealer.lineup.seated_ahead))


@director
def change(request: HttpRequest, event_id: int, kind: str) -> HttpResponse:
    """The choices are in the query string throughout, so a preview that has gone stale is simply made again."""
    event, conflict = get_object_or_404(Event, pk=event_id), ""
    if kind not in FORMS:
        raise Http404
    if request.method == "POST":
        try:
            previewed = Previewed.unsealed(request.POST.get("previewed", ""), event)
            made = save_change(event, actor_of(request), previewed.proposal, seen=previewed.seen)
            return redirect("changed", event.pk, made.pk)
        except Conflict as error:
            conflict = str(error)
    dealer = dealer_for(event, outcome_of(event).night)
    if event.finished or not _is_under_way(dealer) or FORMS[kind].obstacle(dealer):
        if conflict:
            messages.error(request, conflict)
        return redirect("changes", event.pk)
    form = FORMS[kind](request.GET or None, dealer)
    if not form.fields:
        form = FORMS[kind](request.GET, dealer)
    context: dict[str, Any] = {"event": event, "form": form, "conflict": conflict}
    if "edit" not in request.GET and form.is_valid():
        with refusals_on(form):
            context["ways"] = [_way(event, dealer, proposal) for proposal in form.proposals()]
    return render(request, "scoring/change.html", context, status=409 if conflict else 200)


def _way(event: Event, dealer: Dealer, proposal: Proposal) -> dict[str, Any]:
    before, after = dealer.lineup, proposal.after
    first = next((new for _, _, new in differences(before, after)), None)
    return {
        "proposal": proposal,
        "sealed": Previewed(proposal, before.fingerprint).sealed(event),
        "room": head_count_sentence(len(first.players)) if first and first.tables else "",
        "cards": _stale_cards(before, after, dealer.play.begun),
        "moves": _moves(before, after) if proposal.corrects is not None or not after.seated_ahead else [],
        "fairness": after.fairness(),
        "unmet": after.unmet(dealer.requests),
    }


def _stale_cards(before: Lineup, after: Lineup, begun: int = 0) -> list[StaleCard]:
    """A game that has been played needs no new card."""
    stale = {n: games for n, games in changed_lines(before, after).items() if not games or games[-1] > begun}
    brief = sum(map(len, stale.values())) > _MOST_LINES
    return [
        StaleCard(
            n, after.names[n], [] if brief else [f"Game {g}: {_place(after, after.rounds[g - 1], n)}" for g in games]
        )
        for n, games in stale.items()
    ]


def _moves(before: Lineup, after: Lineup) -> list[str]:
    """Who goes where, in the first game that is different."""
    for game, old, new in differences(before, after):
        seats = dict(enumerate(old.players[: 4 * len(old.tables)]))
        moved = [
            p for seat, p in enumerate(new.players) if seats.get(seat) != p and not (p in old.byes and p in new.byes)
        ]
        return [f"{after.names[player]}, game {game}: {_place(after, new, player)}" for player in moved]
    return []


def _place(lineup: Lineup, round_: Round, player: int) -> str:
    for number, table in enumerate(round_.tables, 1):
        if player in table:
            chair = table.index(player)
            return f"table {number}, {CHAIRS[chair]}, with {lineup.names[table[partner_chair(chair)]]}"
    return "sits out" if player in round_.byes else "not playing"


@director
def changed(request: HttpRequest, event_id: int, change_id: int) -> HttpResponse:
    event = get_object_or_404(Event, pk=event_id)
    made = get_object_or_404(seating_changes(event), pk=change_id)
    (before, after), history = lineups_in(made), history_of(event)
    entered = lineup_of(event).by_number
    cards = [card for card in _stale_cards(before, after, made.after.get("begun", 0)) if card.number in entered]
    context = {
        "event": event,
        "made": made,
        "history": history,
        "after": after,
        "cards": cards,
        "only": urlencode({"only": [card.number for card in cards]}, doseq=True),
        "moves": [] if cards and after.seated_ahead else _moves(before, after),
        "undoing": made.kind == UNDO,
        "new_signs": _signs(before) != _signs(after),
        "shorter": after.games < before.games,
    }
    return render(request, "scoring/changed.html", context)


def _signs(lineup: Lineup) -> list[tuple[str, ...]]:
    """What the table signs say about moving, which depends on how many tables there are."""
    tables = len(lineup.rounds[-1].tables) if lineup.rounds else 0
    return [lines for table in range(1, tables + 1) if (lines := directions(lineup.movement, table, tables))]


@director
@require_POST
def undo(request: HttpRequest, event_id: int, change_id: int) -> HttpResponse:
    event = get_object_or_404(Event, pk=event_id)
    made = get_object_or_404(seating_changes(event), pk=change_id)
    try:
        return redirect("changed", event.pk, undo_change(made, event, actor_of(request)).pk)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("changes", event.pk)
