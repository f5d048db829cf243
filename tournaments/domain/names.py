"""People's names: tidying, comparing, shortening and spotting near matches."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

MAX_NAME = 100

_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))
# Zero-width and direction marks come along unseen when names are pasted.
_UNSEEN = str.maketrans(dict.fromkeys("\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff"))
# Letters whose mark Unicode does not treat as an accent.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})
_SURNAME = re.compile(r"\w[\w .'-]*")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|md|phd|esq)\.?", re.IGNORECASE)


def tidy(text: str) -> str:
    """One line of text with single spaces, composed accents and no control characters."""
    text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text.translate(_UNSEEN))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def name_key(name: str) -> str:
    """Equal for two spellings that differ only in case, spacing or the kind of apostrophe."""
    return tidy(name).translate(_APOSTROPHES).casefold()


def search_key(name: str) -> str:
    """The name without its accents too, for sorting and searching."""
    if name.isascii() and name.isprintable():
        return " ".join(name.replace("`", "'").lower().split())
    letters = unicodedata.normalize("NFKD", name_key(name)).translate(_PLAIN_LETTERS)
    return "".join(c for c in letters if not unicodedata.combining(c))


def plain_name(text: str) -> str:
    """A name with straight apostrophes, and without the star that points to a footnote."""
    return text.replace("’", "'").replace("‘", "'").strip("*†, ")


def person_name(text: str) -> str:
    """Ann Lee from "Lee, Ann"."""
    text = plain_name(text)
    if "," not in text:
        return text
    parts = [part.strip() for part in text.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    if len(names := [part for part in parts if part not in suffixes]) == 2 and _SURNAME.fullmatch(names[0]):
        return " ".join([names[1], names[0], *suffixes])
    return text


def with_initial(name: str) -> str:
    """Ann Lee as "Ann L."; everything after the first name is shortened."""
    first, *rest = person_name(name).split() or [""]
    return " ".join([first, *(f"{word[0]}." for word in rest)])


def told_apart(names: Mapping[int, str]) -> dict[int, str]:
    """Names by card number, with the number added to any that two players share."""
    times = Counter(names.values())
    return {number: f"{name} ({number})" if times[name] > 1 else name for number, name in names.items()}


def is_near(one: str, other: str) -> bool:
    """Whether two names may be one person: a slip of the pen, a first name alone, or an initial."""
    a, b = search_key(one).replace(".", ""), search_key(other).replace(".", "")
    short, long = sorted((a.split(), b.split()), key=lambda words: len("".join(words)))
    if short and len(short[0]) > 1 and len(short) <= len(long) and all(map(str.startswith, long, short)):
        return True
    matcher = difflib.SequenceMatcher(None, a, b)
    return matcher.real_quick_ratio() >= 0.85 and matcher.quick_ratio() >= 0.85 and matcher.ratio() >= 0.85


def listed(words: Iterable[object], last: str = "and") -> str:
    """Words as a phrase: "Ann, Bob and Cy"."""
    *most, final = [str(word) for word in words] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """Things by their numbers: "table 3", "tables 3 and 5"."""
    return f"{noun}{'s' * (len(numbers) > 1)} {listed(numbers)}"


def count(number: int, noun: str) -> str:
    """A number with its noun: "1 table", "5 tables"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
