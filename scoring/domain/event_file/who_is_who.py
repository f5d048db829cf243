"""Which of the club's members the players of an event file are."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from tournaments.domain.errors import Refusal
from tournaments.domain.names import name_key

from .contents import Contact, EventFile


def who_is_who(
    file: EventFile, names: Mapping[int, str], member_ids: Mapping[str, int], chosen: Mapping[int, int]
) -> dict[int, int | None]:
    """For each card number, the member that it is, or None for someone new.

    `names` and `member_ids` describe the club's members; `chosen` holds matches that a director has confirmed.
    """
    by_name = defaultdict(list)
    for member, name in names.items():
        by_name[name_key(name)].append(member)
    in_file = Counter(name_key(entrant.name) for entrant in file.night.entrants)
    found: dict[int, int | None] = {}
    claimed: dict[int | str, int] = {}
    for entrant in file.night.entrants:
        number, key = entrant.number, name_key(entrant.name)
        stated = file.contacts.get(number, Contact()).member
        if chosen.get(number) in names:
            found[number] = chosen[number]
        elif stated:
            found[number] = member_ids.get(stated)
        elif in_file[key] > 1 or len(by_name[key]) > 1:
            who = "of the file's players" if in_file[key] > 1 else "members of the club"
            raise Refusal(
                f'Player {number}: several {who} are called {entrant.name}. Say which this is with a "member" key.'
            )
        else:
            found[number] = next(iter(by_name[key]), None)
        if (person := found[number] or stated) and claimed.setdefault(person, number) != number:
            raise Refusal(f"Players {claimed[person]} and {number} are the same member, {entrant.name}.")
    return found
