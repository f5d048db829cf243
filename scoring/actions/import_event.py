"""Loading a whole event at once, all or nothing."""

from collections.abc import Mapping

from tournaments.actions.door import Actor, changing_club
from tournaments.actions.import_roster import unchanged_members
from tournaments.actions.requests import adopt_requests
from tournaments.actions.seating import store_seating
from tournaments.domain.codes import new_codes
from tournaments.domain.roster.members import Members
from tournaments.models import Alias, Entry, Event, JournalEntry, Player, Table
from tournaments.models.events import new_seed, new_token
from tournaments.models.people import new_member_id
from tournaments.queries.imports import EVENT_IMPORT
from tournaments.queries.seating import table_ids
from tournaments.storage.snapshots import take_snapshot

from .. import models
from ..domain.event_file import Contact, EventFile
from ..domain.event_file.who_is_who import who_is_who
from ..domain.night import Night, SheetState
from ..domain.rulings import Ruling
from ..models.sheets import figures_of
from .events import new_event
from .finishing import mark_finished
from .rulings import stored_ruling


def import_event(
    file: EventFile, actor: Actor, chosen: Mapping[int, str | None] | None = None, seen: Members | None = None
) -> Event:
    """`chosen` is as for `who_is_who`. `seen` is the members as they were when the players were matched with them."""
    night = file.night
    with changing_club(actor, EVENT_IMPORT) as change:
        members = unchanged_members(seen)
        event = new_event(
            file.name,
            file.date,
            night.rules,
            file.season,
            movement=file.movement,
            games=max(file.games, len(night.rounds)) or 8,
            seed=new_seed() if file.seed is None else file.seed,
            draw=file.draw if night.rounds else 0,
            chart=file.chart,
            numbered_cards=file.numbered_cards,
            standings_hidden=file.standings_hidden,
        )
        players = _players(file, members, chosen or {})
        take_snapshot("before an import")
        adopt_requests(file.requests, players)
        entries = _enter(event, night, players)
        store_seating(event, [round_.seating for round_ in night.rounds])
        event.rounds.filter(number__in=[n for n, each in enumerate(night.rounds, 1) if each.has_begun]).update(
            begun=True
        )
        rounds, tables = dict(event.rounds.values_list("number", "id")), table_ids(event)
        _store_scores(night, actor, entries, rounds, tables)
        _store_decisions(night, actor, entries, rounds, tables)
        if file.prizes:
            models.Prizes.objects.create(event=event, settings=file.prizes.as_json())
        if file.finished:
            mark_finished(event)
        change.text, change.after = f"Imported the event {event}", {"event": event.pk}
        JournalEntry.objects.create(event=event, actor=actor.name, kind="import", text=change.text, nonce=new_token())
    return event


def _players(file: EventFile, members: Members, chosen: Mapping[int, str | None]) -> dict[int, Player]:
    found = who_is_who(file, members, chosen)
    known = Player.objects.in_bulk(filter(None, found.values()), field_name="member")
    players = {}
    for entrant in file.night.entrants:
        contact = file.contacts.get(entrant.number, Contact())
        if (member := found[entrant.number]) is None:
            member = contact.member or new_member_id()
            players[entrant.number] = Player(member=member, name=entrant.name, email=contact.email, phone=contact.phone)
            continue
        player = players[entrant.number] = known[member]
        if contact.member and contact.member not in members.by_id:
            Alias.objects.create(member=contact.member, player=player)
        details = (player.email or contact.email, player.phone or contact.phone)
        if details != (player.email, player.phone):
            player.email, player.phone = details
            player.save()
    Player.objects.bulk_create(player for player in players.values() if not player.pk)
    return players


def _enter(event: Event, night: Night, players: Mapping[int, Player]) -> dict[int, int]:
    plain = ("number", "ranked", "paid", "pair", "first_round", "last_round")
    Entry.objects.bulk_create(
        Entry(event=event, player=players[entrant.number], code=code, **{f: getattr(entrant, f) for f in plain})
        for entrant, code in zip(night.entrants, new_codes(len(night.entrants), ()), strict=True)
    )
    entries = dict(event.entries.values_list("number", "id"))
    for entrant in night.entrants:
        if entrant.replaces:
            Entry.objects.filter(pk=entries[entrant.number]).update(replaces=entries[entrant.replaces])
    return entries


Ids = Mapping[int, int]
TableIds = Mapping[tuple[int, int], int]


def _store_scores(night: Night, actor: Actor, entries: Ids, rounds: Ids, tables: TableIds) -> None:
    reports, states = [], []
    for number, round_ in enumerate(night.rounds, 1):
        for at, table in enumerate(round_.tables, 1):
            if table.moved_up is not None:
                Table.objects.filter(pk=tables[number, at]).update(moved_up=table.moved_up)
            if table.sheet:
                figures = figures_of(table.sheet)
                reports.append(models.Report(round_id=rounds[number], table_id=tables[number, at], figures=figures))
                states.append(table.state)
        for player, card in round_.cards.items():
            reports.append(models.Report(round_id=rounds[number], entry_id=entries[player], figures=figures_of(card)))
            states.append(SheetState.DONE)
    for report in reports:
        report.sent_by, report.nonce = f"{actor.name} (imported)", new_token()
    models.Report.objects.bulk_create(reports)
    models.Result.objects.bulk_create(
        models.Result(round_id=each.round_id, table_id=each.table_id, entry_id=each.entry_id, report=each, state=state)
        for each, state in zip(reports, states, strict=True)
    )


def _store_decisions(night: Night, actor: Actor, entries: Ids, rounds: Ids, tables: TableIds) -> None:
    rulings: list[tuple[Ruling, models.Ruling]] = []
    for number, round_ in enumerate(night.rounds, 1):
        places = [(table.rulings, table.seats, tables[number, at]) for at, table in enumerate(round_.tables, 1)]
        for made, seats, table_id in [*places, (round_.rulings, None, None)]:
            for ruling in made:
                row = stored_ruling(ruling, seats, entries)
                row.round_id, row.table_id, row.made_by = rounds[number], table_id, ruling.made_by or actor.name
                rulings.append((ruling, row))
    models.Ruling.objects.bulk_create(row for _, row in rulings)
    adjustments = models.Adjustment.objects.bulk_create(
        models.Adjustment(entry_id=entries[each.player], points=each.points, reason=each.reason, made_by=actor.name)
        for each in night.adjustments
    )
    reversals = [models.Reversal(ruling=row, made_by=actor.name) for ruling, row in rulings if ruling.reversed]
    reversals += [
        models.Reversal(adjustment=row, made_by=actor.name)
        for each, row in zip(night.adjustments, adjustments, strict=True)
        if each.reversed
    ]
    models.Reversal.objects.bulk_create(reversals)
