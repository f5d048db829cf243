"""The rooms that the catalogue covers, as (players, rounds)."""

Room = tuple[int, int]

WHIST = [(n, n - 1 + n % 4) for n in range(4, 34) if n % 4 < 2]
COMMON = [(n, r) for n in range(4, 65) for r in range(5, 13) if r < n]


def _longest(players: int) -> int:
    """Past its whist design a room repeats that design, so only rooms without one need long entries."""
    if players % 4 < 2:
        return players - 1 + players % 4 if players < 34 else 16
    return 40 if players < 16 else 20 if players < 34 else 16


ALL = sorted({(n, r) for n in range(4, 65) for r in range(1, _longest(n) + 1)} | set(WHIST))
SETS = {"all": ALL, "common": COMMON, "whist": WHIST}
