"""Rotations that algebra gives outright and search does not find."""

from collections.abc import Iterator

from tournaments.domain.rotation.catalogue import Row


def resolvable_designs() -> Iterator[list[Row]]:
    """3q + 1 players who all share a table exactly once in q rounds, for q = 5, 9, 13 and 17."""
    for prime, root in ((5, (2, 0)), (3, (1, 1)), (13, (2, 0)), (17, (3, 0))):
        yield _from_field(prime, root)


def _from_field(prime: int, root: tuple[int, int]) -> list[Row]:
    """Three copies of the field that `root` generates, and one more player. Elements are a + bi modulo the prime."""
    powers = [(1, 0)]
    while len(powers) == 1 or powers[-1] != (1, 0):
        a, b = powers[-1]
        powers.append(((a * root[0] - b * root[1]) % prime, (a * root[1] + b * root[0]) % prime))
    field = [(0, 0), *powers[:-1]]
    size, quarter = len(field), len(field) // 4
    base = [((0, 0), copy) for copy in range(3)]
    base += [
        (powers[i + k * quarter], (copy + k % 2) % 3) for i in range(quarter) for copy in range(3) for k in range(4)
    ]
    return [
        [3 * size, *(copy * size + field.index(((a + x) % prime, (b + y) % prime)) for (a, b), copy in base)]
        for x, y in field
    ]
