"""Finishing a night, and reopening it."""

from tournaments.actions.door import Actor, changing_event
from tournaments.models import Event
from tournaments.storage.snapshots import take_snapshot


def finish_event(event: Event, actor: Actor) -> None:
    """A finished night counts towards its season, and cannot change until it is reopened."""
    with changing_event(event, actor, "finish", even_if_finished=True) as change:
        if not event.finished:
            mark_finished(event)
            change.text = "Finished the night"
    if change.text:
        take_snapshot("after a night")


def mark_finished(event: Event) -> None:
    """For an action that is already through the door."""
    event.finished, event.clock_running_since = True, None
    event.save(update_fields=["finished", "clock_running_since"])


def reopen_event(event: Event, actor: Actor) -> None:
    with changing_event(event, actor, "reopen", even_if_finished=True) as change:
        if event.finished:
            # Standings that the room has already seen are not hidden again.
            event.finished = event.standings_hidden = False
            change.text = "Reopened the night"
