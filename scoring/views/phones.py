"""A player's own night, from the QR code or the short code on their card."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from tournaments.models import Entry
from tournaments.views.access import player_link, public


@player_link
def my_night(request: HttpRequest, token: str) -> HttpResponse:
    return redirect("seating", get_object_or_404(Entry, token=token).event_id)


@public
def enter_code(request: HttpRequest) -> HttpResponse:
    return redirect("front")
