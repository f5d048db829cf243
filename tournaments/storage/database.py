"""Creating and upgrading the database, and reading it at one moment."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from ..domain.errors import Refusal
from .snapshots import take_snapshot


def prepare_database() -> None:
    """Bring the database up to date, making it first if need be."""
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _one_process_at_a_time():
        executor = MigrationExecutor(connection)
        loader = executor.loader
        if any(
            app in loader.migrated_apps and (app, name) not in loader.disk_migrations
            for app, name in loader.applied_migrations
        ):
            raise Refusal(f"The club in {settings.DATA_DIR} was saved by a newer Upcard. Upgrade Upcard to open it.")
        if executor.migration_plan(loader.graph.leaf_nodes()):
            if loader.applied_migrations:
                take_snapshot("before an upgrade")
            call_command("migrate", verbosity=0, interactive=False)


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    # SQLite's lock works on every system, and is let go even if the process is killed.
    with closing(sqlite3.connect(settings.DATA_DIR / "upgrade.lock", timeout=300)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def steady_reading() -> Iterator[None]:
    """Let several queries see one moment, without the write lock that atomic() takes on SQLite."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("COMMIT")
