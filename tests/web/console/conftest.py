import pytest
from django.urls import reverse


class Console:
    """The GM's browser, on their own game."""

    def __init__(self, client, game):
        self.client, self.game = client, game

    def url(self, name, *args):
        return reverse(name if ":" in name else f"admin:{name}", args=[self.game.slug, *args])

    def get(self, name, *args):
        response = self.client.get(self.url(name, *args), follow=True)
        assert response.status_code == 200
        return response.text

    def post(self, name, /, *args, **data):
        response = self.client.post(self.url(name, *args), data, follow=True)
        assert response.status_code == 200
        self.game.refresh_from_db()
        vars(self.game).pop("open_session", None)
        return response.text

    def submit(self, name, /, *args, **edits):
        """Post the page's form as a browser would, with some of its fields edited."""
        form = self.client.get(self.url(name, *args)).context["form"]
        data = {}
        for field in form:
            value = "" if field.value() is None else field.value()
            data |= {field.html_name: value, field.html_initial_name: value}
        return self.post(name, *args, **data | edits)


@pytest.fixture
def console(client, game, gm):
    client.force_login(gm)
    return Console(client, game)
