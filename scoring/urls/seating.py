"""Seating that needs scores or house rules."""

from django.urls import path

from ..views import changes, rotations, seating
from .desk import EVENT

urlpatterns = [
    path(f"{EVENT}/seat/", seating.seat, name="seat"),
    path(f"{EVENT}/seat/games/<int:game>/", seating.next_game, name="seat-game"),
    path(f"{EVENT}/numbered-cards/", seating.cards_ahead, name="cards-ahead"),
    path(f"{EVENT}/numbered-cards.pdf", seating.numbered_cards, name="numbered-cards"),
    path(f"{EVENT}/changes/", changes.changes, name="changes"),
    path(f"{EVENT}/changes/<int:change_id>/", changes.changed, name="changed"),
    path(f"{EVENT}/changes/<int:change_id>/undo/", changes.undo, name="undo-change"),
    path(f"{EVENT}/changes/<slug:kind>/", changes.change, name="change"),
    path("rotations/", rotations.rotations, name="rotations"),
    path("rotations/cards.pdf", rotations.cards, name="rotation-cards"),
]
