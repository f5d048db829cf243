"""Tags and filters that every template has."""

import datetime
from functools import lru_cache

from django import template
from django.template.context import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from ..domain.dates import long_date
from ..models.events import new_token

register = template.Library()


@register.simple_tag(takes_context=True)
def form_tokens(context: Context) -> SafeString:
    """In place of csrf_token. The nonce makes sending the form twice harmless."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}"><input type="hidden" name="nonce" value="{}">',
        context["csrf_token"],
        new_token(),
    )


@register.simple_tag
def nav_link(label: str, current: str | None, name: str, *args: object) -> SafeString:
    """A link to the route `name`, marked as the current page if that is `current`."""
    mark = SafeString(' aria-current="page"' if name == current else "")
    return format_html('<a href="{}"{}>{}</a>', reverse(name, args=args), mark, label)


@register.simple_tag
def row_url(name: str, *args: int) -> str:
    """As the url tag, but remembered, for hundreds of rows that are drawn again with every score."""
    return _address(name, args)


@lru_cache(maxsize=4096)
def _address(name: str, args: tuple[int, ...]) -> str:
    return reverse(name, args=args)


@register.filter
def day(date: datetime.date | None) -> str:
    return long_date(date) if date else ""
