"""Small groups to use as the symmetry of a rotation: abelian groups, extended by one automorphism."""

import itertools
import math
import random
from dataclasses import dataclass
from functools import cache, cached_property

MAX_ORDER = 100

Matrix = tuple[tuple[int, ...], ...]
Subgroup = tuple[int, ...]

_TWISTS: list[tuple[tuple[int, ...], Matrix, int]] = [
    ((2, 2), ((0, 1), (1, 1)), 3),
    ((4, 4), ((0, 3), (1, 3)), 3),
    ((5, 5), ((0, 4), (1, 4)), 3),
    ((3, 3), ((2, 0), (0, 2)), 2),
    ((3, 3), ((0, 2), (1, 0)), 4),
    ((3, 3), ((1, 1), (0, 1)), 3),
    ((2, 2, 2), ((0, 0, 1), (1, 0, 1), (0, 1, 0)), 7),
    ((2, 2, 2, 2), ((0, 0, 0, 1), (1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 1)), 5),
    ((2, 2, 2, 2), ((0, 1, 0, 0), (1, 1, 0, 0), (0, 0, 0, 1), (0, 0, 1, 1)), 3),
]


@dataclass(frozen=True)
class Group:
    """Vectors modulo `moduli`, and `turns` powers of `twist` acting on them. Elements are numbered; 0 is neutral."""

    moduli: tuple[int, ...]
    twist: Matrix = ()
    turns: int = 1

    @property
    def order(self) -> int:
        return math.prod(self.moduli) * self.turns

    @cached_property
    def times(self) -> list[list[int]]:
        vectors = list(itertools.product(*map(range, self.moduli)))

        def number(vector: list[int]) -> int:
            value = 0
            for x, modulus in zip(vector, self.moduli, strict=True):
                value = value * modulus + x % modulus
            return value

        plus = [[number([x + y for x, y in zip(u, v, strict=True)]) for v in vectors] for u in vectors]
        size = len(vectors)
        turned = [list(range(size))]
        for _ in range(self.turns - 1):
            turned.append([number([sum(map(int.__mul__, row, vectors[v])) for row in self.twist]) for v in turned[-1]])
        elements = list(itertools.product(range(self.turns), range(size)))
        return [[(s + t) % self.turns * size + plus[u][turned[s][v]] for t, v in elements] for s, u in elements]

    @cached_property
    def subgroups(self) -> dict[int, list[Subgroup]]:
        """A good sample of the subgroups, by their number of cosets."""
        dice = random.Random(0)
        found = {tuple(range(self.order)), tuple(range(self.order // self.turns))}
        found.update(self._span([g]) for g in range(self.order))
        found.update(self._span(dice.choices(range(self.order), k=2 + n % 2)) for n in range(40))
        by_index: dict[int, list[Subgroup]] = {}
        for subgroup in sorted(found):
            by_index.setdefault(self.order // len(subgroup), []).append(subgroup)
        return by_index

    def _span(self, generators: list[int]) -> Subgroup:
        members = {0}
        while more := {self.times[m][g] for m in members for g in generators} - members:
            members |= more
        return tuple(sorted(members))


@cache
def cosets(group: Group, subgroup: Subgroup) -> tuple[list[int], list[list[int]]]:
    """One element from each coset, and where every element of the group sends each coset."""
    leaders: list[int] = []
    coset_of: dict[int, int] = {}
    for g in range(group.order):
        if g not in coset_of:
            coset_of.update((group.times[g][h], len(leaders)) for h in subgroup)
            leaders.append(g)
    return leaders, [[coset_of[row[leader]] for leader in leaders] for row in group.times]


@cache
def all_groups() -> list[Group]:
    found = [Group((m,)) for m in range(2, 65)]
    found += [Group((a, b)) for a in range(2, 7) for b in range(a, 64 // a + 1, a)]
    found += [Group(moduli) for moduli in ((2, 2, 2), (2, 2, 4), (2, 2, 6), (3, 3, 3), (2, 2, 2, 2), (2, 2, 2, 2, 2))]
    found += [Group(moduli, twist, turns * k) for moduli, twist, turns in _TWISTS for k in (1, 2, 3)]
    for m, turns in itertools.product(range(3, 34), (2, 3, 4, 5, 6)):
        roots = [r for r in range(2, m) if pow(r, turns, m) == 1]
        if turns % 2 or m * turns <= 40:
            found += [Group((m,), ((r,),), turns) for r in roots[: 1 if turns % 2 else 2]]
    return [group for group in found if group.order <= MAX_ORDER]
