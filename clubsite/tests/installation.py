"""An installation run as people run it: by commands, in processes of their own, serving on loopback."""

import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from django.db import connection

from tools.visitor import Visitor

ROOT = Path(__file__).resolve().parents[2]


class Installation:
    def __init__(self, folder, **variables):
        self.folder = folder
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("UPCARD_")}
        self.env = {**inherited, "UPCARD_DATA_DIR": str(folder), **variables}

    @classmethod
    def of_the_test_database(cls, folder, **variables):
        """It starts with what the test has committed."""
        if connection.vendor == "postgresql":
            url = urlsplit(os.environ["UPCARD_TEST_DATABASE_URL"])._replace(path=connection.settings_dict["NAME"])
            return cls(folder, UPCARD_DATABASE_URL=url.geturl(), **variables)
        folder.mkdir()
        connection.ensure_connection()
        with closing(sqlite3.connect(folder / "club.sqlite3")) as copy:
            connection.connection.backup(copy)
        return cls(folder, **variables)

    def spawn(self, *arguments):
        command = [sys.executable, "-m", "clubsite", *map(str, arguments)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(command, cwd=ROOT, env=self.env, encoding="utf-8", **pipes)

    def run(self, *arguments, fails=False):
        """What it printed; or, if it is meant to fail, its message."""
        process = self.spawn(*arguments)
        printed, complaints = process.communicate(timeout=120)
        assert bool(process.returncode) == fails, complaints
        assert "Traceback" not in complaints
        return complaints if fails else printed

    @contextmanager
    def serving(self):
        """Gives the process, with what it `said` on starting. It is killed without warning at the end."""
        with self.spawn("start", "--host", "127.0.0.1", "--port", 0, "--no-browser") as server:
            try:
                server.said = ""
                while "Ctrl+C" not in server.said:
                    line = server.stdout.readline()
                    assert line, server.stderr.read()
                    server.said += line
                port = (self.folder / "server.txt").read_text().split()[1]
                server.visitor = lambda: Visitor(f"http://127.0.0.1:{port}")
                server.welcome = next(iter(re.findall(r"/welcome/\w+/", server.said)), None)
                yield server
            finally:
                server.kill()
