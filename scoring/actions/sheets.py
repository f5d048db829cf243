"""Taking a table's score sheet."""

from dataclasses import replace

from tournaments.actions.door import Actor, changing_event
from tournaments.domain.errors import Conflict, Refusal
from tournaments.models import Entry, Round, Table
from tournaments.storage.snapshots import take_snapshot

from ..domain.checks import check_table
from ..domain.night import SheetState
from ..domain.sheets import Sheet, score
from ..models import Report, Result
from ..models.sheets import figures_of
from ..queries.nights import load_table, rules_of


class SheetConflict(Conflict):
    """The table's sheet is not the one that the sender had seen."""

    def __init__(self, table: Table, current: Report | None) -> None:
        self.current = current
        news = f"{current.sent_by} has entered a different sheet" if current else "its sheet has been taken off"
        super().__init__(f"{table}: {news}. Nothing of yours was saved.")


def record_sheet(
    table: Table,
    actor: Actor,
    sheet: Sheet | None,
    *,
    replaces: int | None = None,
    reason: str = "",
    state: SheetState = SheetState.DONE,
    sender: Entry | None = None,
) -> None:
    """Enter, correct or (with no sheet) take off a score. `replaces` is the id of the report the sender last saw."""
    event = table.round.event
    with changing_event(event, actor, "sheet") as change:
        if not Table.objects.filter(pk=table.pk).exists():
            raise Conflict(f"{table} is no longer in the seating.")
        result = Result.objects.filter(table=table).select_related("report").first()
        current = result.report if result else None
        figures = figures_of(sheet)
        same = figures == (current.figures if current else {})
        if same and (not result or result.state in (state, SheetState.DONE)):
            return
        if not same and replaces != (current.pk if current else None):
            raise SheetConflict(table, current)
        if result and result.state == SheetState.DONE and not reason:
            raise Refusal(f"{table} already has a sheet. Give a reason for changing it.")
        rules = rules_of(event)
        record = replace(load_table(table), sheet=sheet)
        check_table(record, rules, str(table))

        report = Report.objects.create(
            round=table.round,
            table=table,
            figures=figures,
            replaces=current,
            reason=reason,
            sent_by=actor.name,
            sender=sender,
            nonce=change.nonce,
        )
        count_report(report, result, state)
        if sheet:
            ours, theirs = score(sheet, record.rulings, record.seats, rules).sides(rules)
            change.text = f"{table}: {ours} to {theirs}" + (
                "" if state is SheetState.DONE else f", {state.label.lower()}"
            )
        else:
            change.text = f"{table}: took the sheet off"
        change.reason, change.before, change.after = reason, current and current.figures, figures
        first_sheet = not result or result.state == SheetState.IN_PLAY
        ends_round = first_sheet and state is not SheetState.IN_PLAY and _all_in(table.round)
    if ends_round:
        take_snapshot(f"after game {table.round.number}")


def count_report(report: Report, result: Result | None, state: SheetState = SheetState.DONE) -> None:
    """Make this the report that counts, in place of the result's, for an action that is already through the door."""
    if not report.figures and result:
        result.delete()
    elif result:
        Result.objects.filter(pk=result.pk).update(report=report, state=state, dispute="")
    else:
        Result.objects.create(round=report.round, table=report.table, entry=report.entry, report=report, state=state)
    # A score typed into the wrong game and taken off again must not stop that game from being planned afresh.
    begun = bool(report.figures) or report.round.results.exists() or report.round.rulings.exists()
    Round.objects.filter(pk=report.round_id).update(begun=begun)


def _all_in(round_: Round) -> bool:
    sheets = round_.results.filter(table__isnull=False).exclude(state=SheetState.IN_PLAY)
    return sheets.count() == round_.tables.count()
