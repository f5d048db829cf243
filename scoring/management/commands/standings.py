from argparse import ArgumentParser
from typing import Any

from tournaments.domain.spreadsheets.writing import to_csv
from tournaments.management.base import ClubCommand, event_with_id

from ...domain.standings_table import as_rows, as_text
from ...queries.outcomes import outcome_of


class Command(ClubCommand):
    help = "Print an event's standings."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--event", metavar="ID", required=True)
        parser.add_argument("--format", choices=["text", "csv", "json"], default="text")

    def handle(self, *args: Any, **options: Any) -> None:
        event = event_with_id(options["event"])
        outcome = outcome_of(event)
        if options["format"] == "json":
            self.write_json(outcome.standings.as_json())
        elif options["format"] == "csv":
            self.stdout.write(to_csv(*as_rows(outcome.standings)))
        else:
            self.stdout.write(f"{event}\n\n{as_text(outcome.table)}")
