"""Tags that let a page show something about seating without its view knowing of it."""

from typing import Any

from django import template
from django.db.models import Q

from ..forms.seating import KeepApartForm
from ..models import KeepApart, Player

register = template.Library()


@register.simple_tag
def requests_of(player: Player) -> dict[str, Any]:
    stored = KeepApart.objects.filter(Q(one=player) | Q(other=player)).select_related("one", "other").order_by("id")
    return {
        "apart": [(each.get_kind_display(), each.other if each.one_id == player.pk else each.one) for each in stored],
        "form": KeepApartForm(None, player),
    }
