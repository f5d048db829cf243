"""Adding, editing and retiring members. The journal never holds their contact details."""

from ..domain.errors import Refusal
from ..domain.names import MAX_NAME, tidy
from ..models import Player
from .door import Actor, changing_club


def checked_name(name: str) -> str:
    name = tidy(name)
    if not name:
        raise Refusal("A name is needed.")
    if len(name) > MAX_NAME:
        raise Refusal(f"That name is over the limit of {MAX_NAME} characters.")
    return name


def add_member(actor: Actor, name: str, email: str = "", phone: str = "") -> Player:
    with changing_club(actor, "add-member") as change:
        player = Player.objects.create(name=checked_name(name), email=email, phone=phone)
        change.text = f"Added the member {player}"
    return player


def edit_member(player: Player, actor: Actor, name: str, email: str = "", phone: str = "") -> None:
    with changing_club(actor, "edit-member") as change:
        player.refresh_from_db()
        was = player.name
        player.name, player.email, player.phone = checked_name(name), email, phone
        player.save()
        change.text = f"Edited {player}'s details" if was == player.name else f"Renamed {was} to {player}"


def retire_member(player: Player, actor: Actor, *, retired: bool = True) -> None:
    """A retired member keeps every result and is left off the check-in list."""
    with changing_club(actor, "retire-member") as change:
        player.retired = retired
        player.save(update_fields=["retired"])
        change.text = f"Retired {player}" if retired else f"Brought {player} back"


def remove_member(player: Player, actor: Actor) -> None:
    """For a member added by mistake."""
    with changing_club(actor, "remove-member") as change:
        if player.entries.exists():
            raise Refusal(f"{player} has been in an event, so cannot be deleted. Retire them instead.")
        Player.objects.filter(pk=player.pk).delete()
        change.text = f"Deleted the member {player}"
