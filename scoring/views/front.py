"""The club's front page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournaments.models import Event
from tournaments.views.access import public


@public
@require_safe
def front(request: HttpRequest) -> HttpResponse:
    return render(request, "scoring/public/front.html", {"events": Event.objects.all()[:12]})
