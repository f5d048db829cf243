"""Someone using a running Upcard over HTTP, with cookies as a browser keeps them."""

import secrets
import ssl
import urllib.error
import urllib.request
from collections.abc import Mapping
from dataclasses import dataclass
from email.message import Message
from http.cookiejar import CookieJar
from urllib.parse import urlencode


@dataclass(frozen=True)
class Answer:
    status: int
    url: str
    headers: Message
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()


class Visitor:
    def __init__(self, site: str, tls: ssl.SSLContext | None = None) -> None:
        self.site, self.cookies = site, CookieJar()
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}),
            urllib.request.HTTPSHandler(context=tls),
            urllib.request.HTTPCookieProcessor(self.cookies),
        )

    def get(self, path: str, headers: Mapping[str, str] | None = None) -> Answer:
        return self._send(path, None, headers or {})

    def post(self, path: str, fields: Mapping[str, object], headers: Mapping[str, str] | None = None) -> Answer:
        token = next((cookie.value for cookie in self.cookies if cookie.name == "csrftoken"), "")
        body = urlencode({"csrfmiddlewaretoken": token, "nonce": secrets.token_hex(10), **fields})
        return self._send(path, body.encode(), {"Origin": self.site, **(headers or {})})

    def upload(self, path: str, name: str, content: bytes) -> Answer:
        token = next(cookie.value or "" for cookie in self.cookies if cookie.name == "csrftoken")
        edge = secrets.token_hex(16)
        head = f'--{edge}\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
        headers = {"Origin": self.site, "X-CSRFToken": token, "Content-Type": f"multipart/form-data; boundary={edge}"}
        return self._send(path, head.encode() + content + f"\r\n--{edge}--\r\n".encode(), headers)

    def log_in(self, name: str, password: str, headers: Mapping[str, str] | None = None) -> Answer:
        self.get("/login/")
        return self.post("/login/", {"username": name, "password": password}, headers)

    def _send(self, path: str, body: bytes | None, headers: Mapping[str, str]) -> Answer:
        try:
            reply = self._opener.open(urllib.request.Request(self.site + path, body, dict(headers)), timeout=60)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            return Answer(reply.status, reply.url, reply.headers, reply.read())
