"""The room display."""

from django.urls import path

from ..views import display
from . import public

urlpatterns = [
    path(f"{public.EVENT}/display/", display.display, name="display"),
]
