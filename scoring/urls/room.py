"""The room display, and the director's controls for it."""

from django.urls import path

from ..actions.room import pause_clock, reset_clock, start_clock
from ..views import display, room
from . import desk, public

ROOM = f"{desk.EVENT}/room"

urlpatterns = [
    path(f"{public.EVENT}/display/", display.display, name="display"),
    path(f"{ROOM}/", room.room, name="room"),
    path(f"{ROOM}/clock/start/", room.clock, {"press": start_clock}, name="start-clock"),
    path(f"{ROOM}/clock/pause/", room.clock, {"press": pause_clock}, name="pause-clock"),
    path(f"{ROOM}/clock/reset/", room.clock, {"press": reset_clock}, name="reset-clock"),
    path(f"{ROOM}/games/<int:game>/", room.show_game, name="show-game"),
    path(f"{ROOM}/hide-standings/", room.hide_standings, name="hide-standings"),
]
