"""A person as plain values, and how two people's details compare."""

import re
from dataclasses import dataclass

MAX_EMAIL = 254
MAX_PHONE = 50
MAX_MEMBER = 200

EMAIL = re.compile(r"(?<![\w.%+'=&-])[\w.%+'=&-]+@[\w-]+(?:\.[\w-]+)+")
_UUID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Person:
    """Someone on a roster, with their `line`, or a member of the club, with their `member` ID."""

    name: str
    email: str = ""
    phone: str = ""
    member: str = ""
    line: int = 0


def contact_keys(person: Person) -> tuple[str, str]:
    """The email address and phone number, equal however they are written. Ten digits leave out a country code."""
    return person.email.casefold(), re.sub(r"\D", "", person.phone)[-10:]


def disagree(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether any detail that both give differs."""
    return any(a and b and a != b for a, b in zip(one, other, strict=True))


def is_own_id(member: str) -> bool:
    """Whether Upcard made the ID, as against a number from a club's own books."""
    return bool(_UUID.fullmatch(member))
