from django.contrib.auth.models import User

PASSWORD = "left-bower-9"


def make_login(name="Dee", *, director=True):
    return User.objects.filter(username=name).first() or User.objects.create_user(
        name, None, PASSWORD, is_staff=director
    )
