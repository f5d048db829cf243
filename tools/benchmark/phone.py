"""A phone that keeps one connection open and polls a page as htmx does."""

import gzip
import html
import re
from http.client import HTTPConnection
from urllib.parse import parse_qs, urlsplit

HTMX = {"HX-Request": "true"}


class Phone:
    def __init__(self, site: str) -> None:
        self._connection = HTTPConnection(urlsplit(site).netloc, timeout=60)
        self._poll_path = ""

    def get(self, path: str, headers: dict[str, str] | None = None) -> bytes:
        self._connection.request("GET", path, headers={"Accept-Encoding": "gzip", **(headers or {})})
        answer = self._connection.getresponse()
        body = answer.read()
        if answer.status not in (200, 204):
            raise RuntimeError(f"{answer.status} from {path}")
        return gzip.decompress(body) if answer.getheader("Content-Encoding") else body

    def open(self, path: str) -> None:
        self._follow(self.get(path))

    def poll(self) -> None:
        if fragment := self.get(self._poll_path, HTMX):
            self._follow(fragment)

    @property
    def version(self) -> str:
        """Of the event, as the page now shows it."""
        return parse_qs(urlsplit(self._poll_path).query)["v"][0]

    def close(self) -> None:
        self._connection.close()

    def _follow(self, page: bytes) -> None:
        self._poll_path = html.unescape(re.findall(rb'hx-get="([^"]*[?;]v=[^"]*)"', page)[0].decode())


def hidden_fields(page: str) -> dict[str, object]:
    fields = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page)
    return {name: html.unescape(value) for name, value in fields}
