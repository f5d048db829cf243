"""Remembering what was worked out for one version of an event.

Django's own cache is not used: it would unpickle a whole night for each request, and would let every phone that asks
just after a change do the same work at once.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

T = TypeVar("T")


@dataclass
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    kept: tuple[Hashable, Any] = (None, None)


class Memory:
    """The latest version of each of the `size` things most recently asked for. Values must never be altered."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._slots: OrderedDict[Hashable, _Slot] = OrderedDict()
        self._lock = threading.Lock()

    def recall(self, key: Hashable, version: Hashable, work_out: Callable[[], T]) -> T:
        slot = self._slot(key)
        kept = slot.kept
        if kept[0] != version:
            with slot.lock:
                kept = slot.kept
                if kept[0] != version:
                    kept = slot.kept = (version, work_out())
        return cast(T, kept[1])

    def _slot(self, key: Hashable) -> _Slot:
        with self._lock:
            slot = self._slots.setdefault(key, _Slot())
            self._slots.move_to_end(key)
            if len(self._slots) > self._size:
                self._slots.popitem(last=False)
            return slot
