from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from tournaments.domain.errors import Refusal
from tournaments.management.base import ClubCommand
from tournaments.models import Club
from tournaments.storage.archive import EXTENSION, describe
from tournaments.storage.backups import write_backup


class Command(ClubCommand):
    help = "Save the whole club in one file. This is safe while Upcard is serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the file to write, or a folder for a file named by today's date")

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["file"].resolve()
        if path.is_dir():
            path /= f"club-{Club.current().today()}.{EXTENSION}"
        if not path.parent.is_dir():
            raise Refusal(f"There is no folder {path.parent}.")
        if path.exists() and (not path.is_file() or (path.parent == settings.DATA_DIR and not describe(path))):
            raise Refusal(f"{path} must not be written over. Choose another name.")
        try:
            about = write_backup(path)
        except OSError as error:
            raise Refusal(f"{path} could not be written: {error.strerror}.") from None
        self.stdout.write(f"Saved {about} in {path}")
