"""Events, printing, scores and rulings at the desk."""

from django.urls import path

from ..views import cards, events, printing, prover, rulings, sheets, tables

EVENT = "desk/events/<int:event_id>"
GAME = f"{EVENT}/games/<int:game>"
TABLE = f"{GAME}/tables/<int:number>"

urlpatterns = [
    path("desk/", events.desk, name="desk"),
    path("desk/events/new/", events.new_event, name="new-event"),
    path("desk/events/preset/", events.preset_details, name="preset-details"),
    path("desk/events/<int:last_id>/repeat/", events.repeat_event, name="repeat-event"),
    path("desk/events/<int:doomed_id>/delete/", events.delete_event, name="delete-event"),
    path(f"{EVENT}/", events.event_desk, name="event-desk"),
    path(f"{EVENT}/details/", events.details, name="event-details"),
    path(f"{EVENT}/rules/", events.edit_rules, name="edit-rules"),
    path(f"{EVENT}/print/", printing.print_page, name="print"),
    path(f"{EVENT}/print/<slug:kind>.pdf", printing.document, name="document"),
    path(f"{EVENT}/print/<slug:kind>.png", printing.document, {"picture": True}, name="document-picture"),
    path(f"{EVENT}/scores/", sheets.scores, name="scores"),
    path(f"{GAME}/board/", sheets.board, name="board"),
    path(f"{TABLE}/", tables.table_page, name="table"),
    path(f"{TABLE}/sheet/", sheets.save_sheet, name="save-sheet"),
    path(f"{TABLE}/sheet/preview/", sheets.preview_sheet, name="preview-sheet"),
    path(f"{TABLE}/sheet/<int:report_id>/accept/", tables.accept_sheet, name="accept-sheet"),
    path(f"{TABLE}/sheet/<int:report_id>/clear/", tables.clear_sheet, name="clear-sheet"),
    path(f"{EVENT}/cards/", cards.cards, name="cards"),
    path(f"{EVENT}/cards/<int:number>/", cards.save_card, name="save-card"),
    path(f"{EVENT}/cards/<int:number>/preview/", cards.preview_card, name="preview-card"),
    path(f"{TABLE}/ruling/", rulings.ruling_desk, name="ruling"),
    path(f"{GAME}/ruling/", rulings.ruling_desk, name="ruling-without-table"),
    path(f"{TABLE}/prover/", prover.prover, name="prover"),
    path(f"{GAME}/prover/", prover.prover, name="prover-without-table"),
    path(f"{EVENT}/rulings/<int:ruling_id>/tricks/", prover.evidence_page, name="evidence"),
    path(f"{EVENT}/rulings/", rulings.rulings, name="rulings"),
    path(f"{EVENT}/rulings/<int:ruling_id>/reverse/", rulings.reverse_ruling, name="reverse-ruling"),
    path(f"{EVENT}/rulings/<int:ruling_id>/on-sheet/", rulings.on_sheet, name="on-sheet"),
    path(f"{EVENT}/adjustments/<int:adjustment_id>/reverse/", rulings.reverse_adjustment, name="reverse-adjustment"),
]
