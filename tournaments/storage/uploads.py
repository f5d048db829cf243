"""Uploads that wait for their preview to be accepted. They are files, so that every server process sees them."""

import json
import secrets
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings

from ..domain.errors import Refusal

KEPT_SECONDS = 24 * 60 * 60


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__("That upload is no longer here, and nothing was imported from it. Bring the file in again.")


@dataclass(frozen=True)
class Upload:
    """`name` is the file's, or empty for a paste. `choices` is the preview's form as it was last sent."""

    token: str
    kind: str
    name: str
    choices: dict[str, str]

    def read(self) -> bytes:
        try:
            return (_folder(self.token) / "data").read_bytes()
        except FileNotFoundError:
            raise Gone from None

    def save(self) -> None:
        # Written aside and then moved, so that another process never reads half of it.
        draft = _folder(self.token) / secrets.token_hex(4)
        # It may just have been imported and discarded, or on Windows be open in another process.
        with suppress(FileNotFoundError, PermissionError):
            draft.write_text(json.dumps(vars(self)), encoding="utf-8")
            draft.replace(draft.with_name("upload.json"))


def keep_upload(kind: str, name: str, data: bytes) -> Upload:
    upload = Upload(secrets.token_hex(16), kind, name, {})
    _folder(upload.token).mkdir(mode=0o700, parents=True)
    (_folder(upload.token) / "data").write_bytes(data)
    upload.save()
    return upload


def find_upload(token: str) -> Upload:
    try:
        return Upload(**json.loads((_folder(token) / "upload.json").read_text(encoding="utf-8")))
    except FileNotFoundError:
        raise Gone from None


def discard_upload(token: str) -> None:
    shutil.rmtree(_folder(token), ignore_errors=True)


def discard_old_uploads() -> None:
    """They hold contact details, so those that were abandoned do not stay."""
    for folder in Path(settings.DATA_DIR).glob("uploads/*"):
        with suppress(FileNotFoundError):
            if folder.stat().st_mtime < time.time() - KEPT_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)


def _folder(token: str) -> Path:
    if not token.isalnum() or len(token) != 32:
        raise Gone
    return Path(settings.DATA_DIR) / "uploads" / token
