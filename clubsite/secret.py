"""The installation's secret key, made on first use."""

import os
import secrets
import time
from functools import cache
from pathlib import Path


@cache
def secret_key(folder: Path) -> str:
    file = folder / "secret.key"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with open(file, "x", encoding="ascii", opener=lambda path, flags: os.open(path, flags, 0o600)) as new:
            new.write(secrets.token_urlsafe(50))
    except FileExistsError:
        if not file.stat().st_size:
            time.sleep(1)  # another process is writing it, or was cut off while doing so
        if not file.stat().st_size:
            file.write_text(secrets.token_urlsafe(50), encoding="ascii")
    return file.read_text(encoding="ascii").strip()
