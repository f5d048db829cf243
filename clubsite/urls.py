from django.urls import include, path

from .views import logins, site

urlpatterns = [
    path("healthz", site.healthz, name="healthz"),
    path("", include("scoring.urls")),
    path("", include("tournaments.urls")),
    path("welcome/<str:token>/", site.welcome, name="welcome"),
    path("login/", site.log_in, name="login"),
    path("logout/", site.log_out, name="logout"),
    path("desk/club/", site.club_settings, name="club"),
    path("desk/logins/", logins.logins, name="logins"),
    path("desk/logins/<int:user_id>/", logins.one_login, name="one-login"),
    path("desk/logins/<int:user_id>/role/", logins.set_role, name="set-role"),
    path("desk/logins/<int:user_id>/remove/", logins.remove_login, name="remove-login"),
]
