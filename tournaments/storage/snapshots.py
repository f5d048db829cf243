"""Automatic copies of the database, taken before risky steps."""

import sqlite3
from contextlib import closing

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.text import slugify


def take_snapshot(label: str) -> None:
    """Copy what is committed so far. Safe inside a transaction, and while others write."""
    if connection.vendor != "sqlite" or not settings.SNAPSHOTS:
        return
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(parents=True, exist_ok=True)
    copy = folder / f"{timezone.now():%Y%m%d-%H%M%S-%f}-{slugify(label)}.upcard"
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as live, closing(sqlite3.connect(copy)) as target:
        live.backup(target)
