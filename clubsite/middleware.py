"""What happens round every request."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import DisallowedHost, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRefresh

from tournaments.actions.door import Repeat
from tournaments.domain.errors import Conflict, Refusal
from tournaments.network import own_hosts
from tournaments.views.access import Access, access_of
from tournaments.views.support import club_of, is_htmx, plain_text

View = Callable[[HttpRequest], HttpResponse]
POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def follow_address_changes(get_response: View) -> View:
    """A laptop gets a new address when it joins the hall's wifi, perhaps after Upcard has started."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not settings.PUBLIC_URL:
            try:
                request.get_host()
            except DisallowedHost:
                settings.ALLOWED_HOSTS = list({*settings.ALLOWED_HOSTS, *own_hosts()})
        return get_response(request)

    return middleware


def content_security_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


class AccessMiddleware(MiddlewareMixin):
    """Holds each view to the access that it declares. One that declares none is for directors."""

    def process_view(self, request: HttpRequest, view: View, *_: Any) -> HttpResponse | None:
        access = access_of(view) or Access.DIRECTOR
        if access in (Access.PUBLIC, Access.PLAYER_LINK):
            return None
        if not request.user.is_authenticated:
            if is_htmx(request):
                return plain_text(
                    "You are no longer logged in. Log in again in a new tab, then try once more here.", 401
                )
            return redirect_to_login(request.get_full_path())
        if access is Access.DIRECTOR and not request.user.is_staff:
            raise PermissionDenied
        timezone.activate(club_of(request).zone)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        timezone.deactivate()
        return response


class RefusalMiddleware(MiddlewareMixin):
    """Answers for a view that lets a refusal, or a form sent twice, through."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Repeat):
            if is_htmx(request):
                return HttpResponseClientRefresh()
            messages.success(request, "That was already saved.")
            event_id = request.resolver_match and request.resolver_match.kwargs.get("event_id")
            return redirect("event-desk", event_id) if event_id else redirect("desk")
        if not isinstance(error, Refusal):
            return None
        status = 409 if isinstance(error, Conflict) else 422
        if is_htmx(request):
            return plain_text(str(error), status)
        return render(request, "refused.html", {"why": error}, status=status)
