"""Seating the room."""

from django.urls import path

from ..views import seating

EVENT = "desk/events/<int:event_id>"

urlpatterns = [
    path(f"{EVENT}/seat/", seating.seat, name="seat"),
    path(f"{EVENT}/changes/", seating.seat, name="changes"),
]
