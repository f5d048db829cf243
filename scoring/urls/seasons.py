"""Seasons and players' records."""

from django.urls import path

from ..views import front, member_records, players, season_desk, seasons

SEASON = "seasons/<int:season_id>"
MEMBER = "desk/members/<int:player_id>"

urlpatterns = [
    path("events/", front.nights, name="nights"),
    path("players/", players.players, name="players"),
    path("players/<int:player_id>/", players.player_page, name="player"),
    path("records/", players.records, name="records"),
    path("seasons/", seasons.season_tables, name="season-tables"),
    path(f"{SEASON}/", seasons.season_page, name="season"),
    path(f"{SEASON}/dates/", seasons.season_dates, name="season-dates"),
    path(f"{SEASON}/dates.ics", seasons.season_calendar, name="season-calendar"),
    path(f"{SEASON}/table.pdf", seasons.public_sheet, name="public-season-sheet"),
    path("desk/seasons/", season_desk.seasons, name="seasons"),
    path("desk/seasons/new/", season_desk.new_season, name="new-season"),
    path(f"desk/{SEASON}/", season_desk.edit_season, name="edit-season"),
    path(f"desk/{SEASON}/holidays/add/", season_desk.add_holiday, name="add-holiday"),
    path(f"desk/{SEASON}/holidays/remove/", season_desk.remove_holiday, name="remove-holiday"),
    path(f"desk/{SEASON}/delete/", season_desk.delete_season, name="delete-season"),
    path(f"desk/{SEASON}/table.pdf", seasons.desk_sheet, name="season-sheet"),
    path(f"desk/{SEASON}/table.png", seasons.desk_sheet, {"picture": True}, name="season-picture"),
    path(f"{MEMBER}/merge/", member_records.choose_double, name="choose-double"),
    path(f"{MEMBER}/merge/<int:other_id>/", member_records.merge, name="merge-members"),
    path(f"{MEMBER}/anonymise/", member_records.anonymise, name="anonymise-member"),
]
