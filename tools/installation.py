"""An installation run as people run it: by commands, in processes of their own, serving on loopback."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .visitor import Visitor

ROOT = Path(__file__).resolve().parents[1]


@dataclass
class Server:
    process: subprocess.Popen[str]
    folder: Path

    @cached_property
    def said(self) -> str:
        """What it printed on starting. Asking waits until it is serving."""
        text = ""
        for line in self.process.stdout or ():
            text += line
            if "Ctrl+C" in line:
                return text
        raise RuntimeError(f"Upcard did not start: {self.process.communicate()[1]}")

    @property
    def welcome(self) -> str:
        return str(re.findall(r"/welcome/\w+/", self.said)[0])

    def visitor(self) -> Visitor:
        assert self.said
        return Visitor(f"http://127.0.0.1:{(self.folder / 'server.txt').read_text(encoding='utf-8').split()[1]}")


class Installation:
    def __init__(self, folder: Path, **variables: str) -> None:
        self.folder = folder
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("UPCARD_", "DJANGO_"))}
        self.env = {**inherited, "UPCARD_DATA_DIR": str(folder), **variables}

    def run(self, *arguments: object, fails: bool = False) -> str:
        """What it printed; or, if it is meant to fail, its message."""
        with self._process(*arguments) as process:
            printed, complaints = process.communicate(timeout=120)
        if bool(process.returncode) != fails or "Traceback" in complaints:
            raise RuntimeError(f"{arguments[0]} ended with {process.returncode}: {complaints}")
        return complaints if fails else printed

    @contextmanager
    def serving(self, port: int = 0, *options: str) -> Iterator[Server]:
        """The server is killed without warning at the end."""
        with self._process("start", "--host", "127.0.0.1", "--port", port, "--no-browser", *options) as process:
            yield Server(process, self.folder)

    @contextmanager
    def _process(self, *arguments: object) -> Iterator[subprocess.Popen[str]]:
        command, pipe = [sys.executable, "-m", "clubsite", *map(str, arguments)], subprocess.PIPE
        with subprocess.Popen(
            command, cwd=ROOT, env=self.env, encoding="utf-8", stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
        ) as process:
            try:
                yield process
            finally:
                process.kill()
