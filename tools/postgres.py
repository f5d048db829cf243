"""A throwaway PostgreSQL on loopback.

    python -m tools.postgres python manage.py test

runs a command with UPCARD_TEST_DATABASE_URL pointing at one, and removes it afterwards.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _programs() -> Path:
    # Debian keeps the server's programs off the PATH.
    found = shutil.which("initdb") or max(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None)
    if not found:
        sys.exit("PostgreSQL's initdb was not found. Install PostgreSQL, or put its programs on the PATH.")
    return Path(found).resolve().parent


@contextmanager
def cluster(port: int) -> Iterator[str]:
    """Gives the URL of an empty database."""
    # PostgreSQL refuses to run as root.
    owner = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    programs, password = _programs(), secrets.token_hex(12)
    with tempfile.TemporaryDirectory(prefix="upcard-postgres-") as folder:
        Path(folder, "password").write_text(password, encoding="ascii")
        if owner:
            shutil.chown(folder, owner)
            shutil.chown(Path(folder, "password"), owner)

        def run(program: str, *arguments: str) -> None:
            command = [str(programs / program), "--pgdata=data", *arguments]
            subprocess.run(command, cwd=folder, user=owner, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username=upcard", "--pwfile=password", "--auth=password", "-EUTF8", "--locale=C", "--no-sync")
        with Path(folder, "data", "postgresql.conf").open("a", encoding="utf-8") as conf:
            conf.write(f"listen_addresses = '127.0.0.1'\nport = {port}\nunix_socket_directories = ''\n")
            conf.write("max_connections = 250\nfsync = off\n")  # the race tests open a hundred connections at once
        run("pg_ctl", "--wait", "--log=server.log", "start")
        try:
            yield f"postgresql://upcard:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "--wait", "--mode=immediate", "stop")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with cluster(free_port()) as url:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "UPCARD_TEST_DATABASE_URL": url}))
