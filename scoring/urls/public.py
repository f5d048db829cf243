"""Pages for everyone."""

from django.urls import path

from ..views import front, printing, public

EVENT = "events/<int:event_id>"

urlpatterns = [
    path("", front.front, name="front"),
    path(f"{EVENT}/", public.event_page, name="event"),
    path(f"{EVENT}/seating/", public.seating, name="seating"),
    path(f"{EVENT}/standings/", public.standings, name="standings"),
    path(f"{EVENT}/standings.json", public.standings_json, name="standings-json"),
    path(f"{EVENT}/rules/", public.house_rules, name="house-rules"),
    path(f"{EVENT}/card.pdf", printing.own_card, name="own-card"),
]
