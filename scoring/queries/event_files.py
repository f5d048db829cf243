"""An event as the contents of an event file."""

from tournaments.domain.seating import Movement
from tournaments.models import Event
from tournaments.queries.seating import requests_of

from ..domain.event_file import Contact, EventFile
from ..models import Prizes
from .nights import load_night


def event_file_of(event: Event) -> EventFile:
    contacts = event.entries.values_list("number", "player__member", "player__email", "player__phone")
    prizes = Prizes.objects.filter(event=event).first()
    return EventFile(
        name=event.name,
        date=event.date,
        night=load_night(event),
        season=event.season.name if event.season else "",
        finished=event.finished,
        contacts={number: Contact(*details) for number, *details in contacts},
        movement=Movement(event.movement),
        games=event.games,
        seed=event.seed,
        draw=event.draw,
        chart=event.chart,
        numbered_cards=event.numbered_cards,
        standings_hidden=event.standings_hidden,
        requests=requests_of(event),
        prizes=prizes.prize_list if prizes else None,
    )
