"""A table of any size set over numbered pages, for the seating list and the standings.

Type shrinks and the page turns sideways before the columns are divided. Then they go into panels, each on pages of
its own, and every panel repeats the columns that say whose row it is.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from tournaments.domain.errors import Refusal
from tournaments.printing.furniture import MARGIN, Report, paginate
from tournaments.printing.page import RULE, Align, Box, Document, Page
from tournaments.printing.typeface import LEADING, SMALLEST, Block, Typeface

# Type size and whether the page is sideways, best first.
_SETTINGS = ((14, False), (13, False), (12, False), (11, False), (13, True), (12, True), (11, True), (10, True))
_PANEL_SETTING = (11, True)
_PAD = 4.0
# In ems: wider words shrink and wrap, so that one long name does not squeeze every other column.
_WIDEST_CELL = 15
_WIDEST_HEADING = 6


@dataclass(frozen=True)
class Column:
    heading: str
    align: Align = "right"
    repeat: bool = False  # Shown in every panel.
    bold: bool = False


@dataclass(frozen=True)
class Dropped:
    """A figure that does not count, shown in brackets."""

    text: str


Cell = str | Dropped


def listing(
    document: Document,
    title: str,
    subtitle: str,
    columns: Sequence[Column],
    rows: Sequence[Sequence[Cell]],
    notes: Sequence[str] = (),
) -> bytes:
    if not columns or any(len(row) != len(columns) for row in rows):
        raise ValueError("Every row needs one cell for each column.")
    texts = [[f"({cell.text})" if isinstance(cell, Dropped) else cell for cell in row] for row in rows]
    table = _Table(document, columns, texts)
    report = Report(document, title, subtitle, table.landscape)
    notes_set = [document.typeface.wrap(note, report.body.width, 10) for note in notes]
    room = table.draw(report, sum(note.height + 3 for note in notes_set) + 8 if notes else 0).below(8)
    for note in notes_set:
        room = report.flow(note, report.make_room(note.height, room)).below(3)
    return report.finish()


class _Table:
    def __init__(self, document: Document, columns: Sequence[Column], rows: list[list[str]]) -> None:
        self._typeface = document.typeface
        self._columns = columns
        self._rows = rows
        self._ems = [_ems(self._typeface, column, {row[i] for row in rows}) for i, column in enumerate(columns)]
        for size, landscape in (*_SETTINGS, _PANEL_SETTING):
            self._size, self.landscape = size, landscape
            self._heading_size = max(SMALLEST, size - 3)
            self._width = document.sheet(landscape).width - 2 * MARGIN
            self._least = [self._least_width(index) for index in range(len(columns))]
            if sum(self._least) <= self._width:
                break

    def draw(self, report: Report, notes_height: float) -> Box:
        """Returns the room left on the last page."""
        panels = [self._widths(panel) for panel in self._panels()]
        # Rows are equally tall in every panel, so that pages pinned side by side line up.
        narrowest = [min(panel[i] for panel in panels if i in panel) for i in range(len(self._columns))]
        cells = [[self._cell(i, text, narrowest[i]) for i, text in enumerate(row)] for row in self._rows]
        headings = [self._heading(i, width) for i, width in enumerate(narrowest)]
        heading_height = max(block.height for block in headings) + 8
        room = report.body.height - heading_height
        heights = [max(self._size * LEADING, *(block.height for block in row)) + 3 for row in cells]
        if max(heights, default=0) > room:
            raise Refusal("The headings and names leave no room for the rows on a page. Shorten them.")
        # The notes are shared out like a last row, so that they do not end up alone on a page.
        tail = [notes_height] if notes_height < room / 2 else []
        pages = [range(part.start, min(part.stop, len(heights))) for part in paginate(heights + tail, room)]
        pages = [part for part in pages if part] or [range(0)]
        rest = report.body
        spare = min(
            (room - sum(heights[i] for i in part) - (sum(tail) if part is pages[-1] else 0)) / max(len(part), 1)
            for part in pages
        )
        air = max(0, min(spare - 0.01, self._size * 0.6))
        for part in pages:
            for panel in panels:
                page = report.add_page(self._caption(panel) if len(panels) > 1 else "")
                head = report.body.top(heading_height)
                rest = report.body.below(heading_height)
                self._row(page, head, panel, headings)
                for index in part:
                    row = rest.top(heights[index] + air)
                    if (index - part.start) % 2:
                        page.shade(row)
                    self._row(page, row, panel, cells[index])
                    rest = rest.below(row.height)
                ruled = report.body.top(rest.y - head.y)
                if len(panel) > 8:
                    page.divide(ruled.columns(list(panel.values())))
                page.underline(head, RULE)
                page.underline(ruled, RULE)
        return rest

    def _row(self, page: Page, row: Box, panel: dict[int, float], blocks: list[Block]) -> None:
        for index, cell in zip(panel, row.columns(list(panel.values())), strict=True):
            page.block(blocks[index], cell.inset(_PAD), self._columns[index].align)

    def _cell(self, index: int, text: str, width: float) -> Block:
        return self._typeface.fit(text, width - 2 * _PAD + 0.01, self._size, self._columns[index].bold)

    def _heading(self, index: int, width: float) -> Block:
        return self._typeface.wrap(self._columns[index].heading, width - 2 * _PAD + 0.01, self._heading_size, True)

    def _least_width(self, index: int) -> float:
        cell, heading = self._ems[index]
        return max(cell * self._size, heading * self._heading_size) + 2 * _PAD

    def _panels(self) -> list[list[int]]:
        every = list(range(len(self._columns)))
        if sum(self._least) <= self._width:
            return [every]
        repeated = [index for index in every if self._columns[index].repeat]
        others = [index for index in every if index not in repeated]
        room = self._width - sum(self._least[index] for index in repeated)
        widths = [self._least[index] for index in others]
        if max(widths, default=0) > room:
            raise ValueError("The repeated columns leave no room for the others.")
        return [sorted(repeated + others[part.start : part.stop]) for part in paginate(widths, room)]

    def _widths(self, panel: list[int]) -> dict[int, float]:
        """The page's width shared out: every column gets some of what is spare, and words get more than figures."""
        shares = {index: 3 if self._columns[index].align == "left" else 1 for index in panel}
        spare = (self._width - sum(self._least[index] for index in panel)) / sum(shares.values())
        return {index: self._least[index] + spare * share for index, share in shares.items()}

    def _caption(self, panel: dict[int, float]) -> str:
        own = [self._columns[index].heading for index in panel if not self._columns[index].repeat]
        caption = f"{own[0]} to {own[-1]}" if len(own) > 1 else own[0]
        return caption if self._typeface.width(caption, SMALLEST) < self._width / 2 else ""


def _ems(typeface: Typeface, column: Column, texts: set[str]) -> tuple[float, float]:
    """How wide a column's cells and its heading need to be, at a type size of one."""
    cell = max((typeface.width(text, 1, column.bold) for text in texts), default=0)
    word = max((typeface.width(word, 1, True) for word in column.heading.split()), default=0)
    heading = max(word, typeface.width(column.heading, 1, True) / 3)
    return min(max(cell, 1), _WIDEST_CELL), min(heading, _WIDEST_HEADING)
