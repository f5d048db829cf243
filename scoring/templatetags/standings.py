"""A score changes four of a hall's 400 rows, so the rest are not drawn again."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string

from ..domain.standings_table import Line

register = template.Library()


@register.simple_tag
def name_and_figures(line: Line) -> str:
    return _cells(line.people, line.figures, line.more, line.workings, line.note)


@lru_cache(maxsize=2048)
def _cells(people: tuple[object, ...], figures: tuple[str, ...], more: str, workings: str, note: str) -> str:
    context = {"people": people, "figures": figures, "more": more, "workings": workings, "note": note}
    return render_to_string("scoring/_standings_cells.html", context)
