"""Seating that needs scores or house rules."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
