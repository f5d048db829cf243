"""Charts, pairs and members' seating requests."""

from django.urls import path

from ..views import check_in, requests, seating

EVENT = "desk/events/<int:event_id>"
REQUESTS = "desk/members/<int:player_id>/requests"

urlpatterns = [
    path(f"{EVENT}/seat/chart/", seating.chart, name="chart"),
    path(f"{EVENT}/entries/<int:entry_id>/pair/", check_in.pair, name="pair"),
    path(f"{REQUESTS}/", requests.add_request, name="add-request"),
    path(f"{REQUESTS}/stationary/", requests.stationary, name="stationary"),
    path(f"{REQUESTS}/<int:other_id>/remove/", requests.remove_request, name="remove-request"),
]
