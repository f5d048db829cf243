"""Seasons and players' records."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
