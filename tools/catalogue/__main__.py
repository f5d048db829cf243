"""Improve the stored rotations: python -m tools.catalogue --minutes 60. Stopping it early loses nothing."""

import argparse
import random
import time

from .builder import Builder
from .constructions import resolvable_designs
from .rooms import SETS, Room
from .store import PERFECT, Store


def _rooms(name: str) -> list[Room]:
    players, _, rounds = name.partition("x")
    rooms = SETS.get(name) or [(int(players), int(rounds))]
    if not all(4 <= n <= 64 and 1 <= r <= 40 for n, r in rooms):
        raise argparse.ArgumentTypeError(f"{name} is outside the limit of 4 to 64 players by 1 to 40 rounds")
    return rooms


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.catalogue", description=__doc__)
    parser.add_argument(
        "rooms", nargs="*", type=_rooms, help="all (the default), common, whist, or a room such as 24x8"
    )
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--effort", type=float, default=1, help="about the seconds spent on a room in each pass")
    options = parser.parse_args()
    rooms = list(dict.fromkeys(room for named in options.rooms or [SETS["all"]] for room in named))
    store, dice = Store(), random.Random()
    builder = Builder(store, dice)
    for design in resolvable_designs():
        store.offer(design)
    deadline = time.monotonic() + 60 * options.minutes
    while time.monotonic() < deadline and (unproved := [room for room in rooms if store.score(*room) != PERFECT]):
        print(f"{len(unproved)} of {len(rooms)} rooms are not at the bound.", flush=True)
        for players, rounds in dice.sample(unproved, len(unproved)):
            if time.monotonic() > deadline:
                break
            before = store.score(players, rounds)
            # The further a room is from its bound, the likelier it is to gain.
            builder.attempt(players, rounds, options.effort * min(2, 0.4 + (3 * before[2] + before[3]) / 10))
            if (after := store.score(players, rounds)) < before:
                print(f"{players}x{rounds}: XO {after[2]}, XM {after[3]}", flush=True)


if __name__ == "__main__":
    main()
