"""What people type into cells: numbers, names, and remarks that are neither."""

import re

_WHOLE = re.compile(r"([+-]?\d{1,15})(?:[.,]0{1,2}|\.0*)?")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|md|phd|esq)\.?", re.IGNORECASE)
_SUMMARY = re.compile(
    r"((grand|sub|game|round|room|table|column) ?)?(totals?|sum|averages?|avg|mean|count|check|checksum)"
    r"( (points|scores?|players|members|per \w+))?\W*(\d[\d., ]*\w*)?"
    r"|(max(imum)?|min(imum)?|high(est)?|low(est)?|best|top) scores?|maximum|minimum|highest|lowest"
    r"|\d+ (members|players|people|names|rows|records)\b.*|page \d+( of \d+)?",
    re.IGNORECASE,
)
_EXCEL_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!)")


def whole_number(text: str) -> int | None:
    """7 from "7", "7.0" or "7,0"."""
    found = _WHOLE.fullmatch(text.replace("\u2212", "-"))
    return int(found[1]) if found else None


def is_figure(text: str) -> bool:
    """A number, a date, a sum of money or a telephone number."""
    return bool(re.fullmatch(r"[-+(#$£€]? ?\d[\d\s.,:/()%-]*", text))


def is_summary(text: str) -> bool:
    """The label of a row that adds up the others."""
    return bool(_SUMMARY.fullmatch(text))


def is_excel_error(text: str) -> bool:
    return bool(_EXCEL_ERROR.fullmatch(text))


def is_bye(name: str) -> bool:
    """The stand-in that clubs write for an empty chair."""
    return bool(re.fullmatch(r"\(?bye ?#?\d{0,2}\)?", name, re.IGNORECASE))


def person_name(text: str) -> str:
    """Ann Lee from "Lee, Ann", and without the star that points to a footnote."""
    text = text.rstrip("*† ") or text
    parts = [part.strip() for part in text.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    if len(names := [part for part in parts if part not in suffixes]) == 2:
        return " ".join([names[1], names[0], *suffixes])
    return text.strip(", ")
