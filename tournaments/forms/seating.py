"""Forms about seating."""

from django import forms

from ..domain.seating import MAX_ROUNDS
from .fields import Figure


class SeatForm(forms.Form):
    games = forms.IntegerField(label="How many games?", min_value=1, max_value=MAX_ROUNDS, widget=Figure)
