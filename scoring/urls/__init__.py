from . import desk, files, phones, public, results, room, seasons, seating

urlpatterns = [
    route for part in (public, phones, room, seasons, desk, seating, results, files) for route in part.urlpatterns
]
