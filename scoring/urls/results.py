"""Results and prizes at the desk."""

from django.urls import path

from ..views import prizes, results
from .desk import EVENT

urlpatterns = [
    path(f"{EVENT}/results/", results.results, name="results"),
    path(f"{EVENT}/finish/", results.finish, name="finish"),
    path(f"{EVENT}/reopen/", results.reopen, name="reopen"),
    path(f"{EVENT}/prizes/", prizes.prizes, name="prizes"),
    path(f"{EVENT}/prizes/paid/", prizes.pay_all, name="pay-all"),
    path(f"{EVENT}/prizes/paid/<int:player_id>/", prizes.pay, name="pay"),
]
