"""Players' phones."""

from django.urls import path

from ..views import phones

urlpatterns = [
    path("c/", phones.enter_code, name="enter-code"),
    path("n/<str:token>/", phones.my_night, name="my-night"),
]
