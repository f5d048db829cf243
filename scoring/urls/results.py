"""Results at the desk."""

from django.urls import path

from ..views import results
from .desk import EVENT

urlpatterns = [
    path(f"{EVENT}/results/", results.results, name="results"),
    path(f"{EVENT}/finish/", results.finish, name="finish"),
    path(f"{EVENT}/reopen/", results.reopen, name="reopen"),
]
