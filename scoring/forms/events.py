"""An event's details."""

from typing import Any

from django import forms

from tournaments.domain.names import MAX_NAME
from tournaments.forms.fields import DayField, TidyField
from tournaments.models import Season


class DateForm(forms.Form):
    date = DayField()


class EventForm(forms.Form):
    name = TidyField(max_length=MAX_NAME)
    date = DayField()
    season = forms.ModelChoiceField(Season.objects.all(), required=False, empty_label="None")
    new_season = TidyField(
        label="Or start a new season",
        max_length=MAX_NAME,
        required=False,
        help_text="A season adds its nights up into one table. Give it a name, such as Winter 2027.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not Season.objects.exists():
            del self.fields["season"]
            self.fields["new_season"].label = "Season"

    @property
    def details(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {
            "name": data["name"],
            "date": data["date"],
            "season": data["new_season"] or str(data.get("season") or ""),
        }
