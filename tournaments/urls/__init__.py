from . import people, seating

urlpatterns = [*people.urlpatterns, *seating.urlpatterns]
