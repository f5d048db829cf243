"""Time and memory of reading and writing spreadsheets: at the usual size, at ten times that, and near the limits.

Run `python -m tools.benchmark.files`. Time is processor time, the best of up to three runs. Memory is the peak that
Python allocates, measured in a run of its own because tracing slows it.
"""

import contextlib
import io
import random
import time
import tracemalloc
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from scoring.domain.past_results.columns import results_layout
from scoring.domain.past_results.reading import read_results
from tournaments.domain.errors import Refusal
from tournaments.domain.roster.columns import roster_layout
from tournaments.domain.roster.matching import match_people, plan_changes
from tournaments.domain.roster.people import Person
from tournaments.domain.roster.reading import read_roster
from tournaments.domain.spreadsheets.reading import read_file
from tournaments.domain.spreadsheets.writing import Cell, csv_bytes, xlsx_bytes

Case = tuple[str, Callable[[], object]]

ROSTER_SIZES = (200, 2_000, 20_000)
NIGHT_SIZES = ((24, 6), (240, 6), (400, 40))


def people(count: int, seed: int) -> list[Person]:
    """Made-up people who share first names and surnames, as real ones do."""
    rng = random.Random(0)

    def word(syllables: int) -> str:
        return "".join(rng.choice("bdfghklmnprstvz") + rng.choice("aeiou") for _ in range(syllables)).title()

    firsts, lasts = [word(2) for _ in range(300)], [word(3) for _ in range(3_000)]
    pairs = (divmod(pair, len(lasts)) for pair in random.Random(seed).sample(range(len(firsts) * len(lasts)), count))
    return [
        Person(f"{firsts[first]} {lasts[last]}", f"{seed}.{line}@example.org", f"55{seed}-{line:07}", line=line)
        for line, (first, last) in enumerate(pairs, 2)
    ]


def roster(data: bytes) -> object:
    sheets = read_file(io.BytesIO(data))
    return read_roster(sheets, roster_layout(sheets))


def results(data: bytes) -> object:
    sheets = read_file(io.BytesIO(data))
    return read_results(sheets, results_layout(sheets))


def matched(listed: list[Person], members: list[Person]) -> object:
    return plan_changes(match_people(listed, members))


def refused(data: bytes) -> None:
    with contextlib.suppress(Refusal):
        roster(data)
        raise AssertionError("A file past the limits was read.")


def roster_cases(size: int) -> Iterator[Case]:
    listed = people(size, 1)
    headings, rows = ("Name", "Email", "Phone"), [(person.name, person.email, person.phone) for person in listed]
    yield f"Write {size:,} members, CSV", partial(csv_bytes, headings, rows)
    yield f"Write {size:,} members, xlsx", partial(xlsx_bytes, "Members", headings, rows)
    yield f"Read {size:,} members, CSV", partial(roster, csv_bytes(headings, rows))
    yield f"Read {size:,} members, xlsx", partial(roster, xlsx_bytes("Members", headings, rows))
    for whom, club in (("themselves", listed), ("as many others", people(size, 2))):
        members = [replace(member, member=str(member.line)) for member in club]
        yield f"Match {size:,} with {whom}", partial(matched, listed, members)


def night_cases(players: int, rounds: int) -> Iterator[Case]:
    rng, names = random.Random(1), [person.name for person in people(players, 1)]
    size = f"{players} players, {rounds} rounds"
    wide: list[list[Cell]] = [[name, *(rng.randrange(15) for _ in range(rounds))] for name in names]
    yield f"Read {size}, wide CSV", partial(results, csv_bytes(["Name", *map(str, range(1, rounds + 1))], wide))
    long: list[list[Cell]] = []
    for number in range(1, rounds + 1):
        rng.shuffle(names)
        for start in range(0, players, 4):
            table = names[start : start + 4]
            long += [[table[c], number, table[c - 2], table[c - 1], table[c - 3], 5 + c % 2] for c in range(4)]
    headings = ("Name", "Round", "Partner", "Opponent 1", "Opponent 2", "Points")
    yield f"Read {size}, long CSV", partial(results, csv_bytes(headings, long))
    yield f"Read {size}, long xlsx", partial(results, xlsx_bytes("Games", headings, long))


def refusal_cases() -> Iterator[Case]:
    yield "Refuse 64 MB of text", partial(refused, b"Ann Lee\n" * 8_000_000)
    yield "Refuse 600,000 rows", partial(refused, b"Ann Lee\n" * 600_000)
    yield "Refuse a line of 4 MB", partial(refused, b"a," * 2_000_000)
    file = io.BytesIO(xlsx_bytes("Members", ["Name"], []))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", bytes(100_000_000))
    yield "Refuse a workbook of 100 MB unpacked", partial(refused, file.getvalue())


def measure(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds and megabytes."""
    times: list[float] = []
    while len(times) < 3 and sum(times) < 1:
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak / 1e6


def main() -> None:
    print("| Work | Seconds | Peak MB |\n|---|--:|--:|")
    for cases in (*map(roster_cases, ROSTER_SIZES), *(night_cases(*size) for size in NIGHT_SIZES), refusal_cases()):
        for title, work in cases:
            seconds, megabytes = measure(work)
            print(f"| {title} | {seconds:.3f} | {megabytes:.1f} |", flush=True)


if __name__ == "__main__":
    main()
