"""Players' phones, and the desk's side of them."""

from django.urls import path

from ..views import phone_desk, phone_sheets, phones
from .desk import EVENT, TABLE

MY_TABLE = "n/<str:token>/games/<int:game>/tables/<int:number>"

urlpatterns = [
    path("c/", phones.enter_code, name="enter-code"),
    path("n/<str:token>/", phones.my_night, name="my-night"),
    path(f"{MY_TABLE}/", phones.table_page, name="my-table"),
    path(f"{MY_TABLE}/hands/", phone_sheets.hands, name="my-hands"),
    path(f"{MY_TABLE}/totals/", phone_sheets.totals, name="my-totals"),
    path(f"{MY_TABLE}/totals/preview/", phone_sheets.preview_totals, name="preview-my-totals"),
    path(f"{MY_TABLE}/sheet/<int:report_id>/confirm/", phones.confirm, name="confirm-sheet"),
    path(f"{MY_TABLE}/sheet/<int:report_id>/dispute/", phones.dispute, name="dispute-sheet"),
    path(f"{MY_TABLE}/call/", phones.call, name="call-director"),
    path(f"{EVENT}/alerts/", phone_desk.alerts, name="alerts"),
    path(f"{EVENT}/links/", phone_desk.player_links, name="player-links"),
    path(f"{EVENT}/links/<int:number>/replace/", phone_desk.replace_link, name="replace-link"),
    path(f"{TABLE}/call/dismiss/", phone_desk.dismiss_call, name="dismiss-call"),
    path(f"{TABLE}/hands/", phone_desk.edit_hands, name="edit-hands"),
]
