"""The player search."""

from collections.abc import Iterable

from django import forms
from django.db.models import QuerySet
from django.http import HttpResponse, QueryDict

from leagues.models import Game
from players.models import Player
from web.common.forms import set_choices
from web.common.name_search import search_by_name
from web.common.requests import GameRequest, game_page

PLAYERS_A_PAGE, MAX_NAME_LENGTH, MAX_SKILL = 50, 100, 99
ORDERS = {"": ("-skill", "age"), "young": ("age", "-skill"), "name": ("name",)}


class SearchForm(forms.Form):
    name = forms.CharField(
        required=False, max_length=MAX_NAME_LENGTH, widget=forms.TextInput({"type": "search"})
    )
    club = forms.ChoiceField(required=False)
    position = forms.ChoiceField(required=False)
    oldest = forms.ChoiceField(required=False, label="Age up to")
    skill = forms.IntegerField(required=False, label="Skill from", min_value=0, max_value=MAX_SKILL)
    status = forms.ChoiceField(required=False)
    order = forms.ChoiceField(
        required=False,
        choices=[("", "Best first"), ("young", "Youngest first"), ("name", "By name")],
    )

    def __init__(self, game: Game, data: QueryDict) -> None:
        super().__init__(data)
        self.game = game
        seen = set(game.players.order_by().values_list("age", "status").distinct())
        ages = sorted({age for age, _ in seen})
        statuses = {"player": "At a club", **dict(Player.Status.choices[1:])}
        offered: dict[str, Iterable[tuple[object, object]]] = {
            "club": game.clubs.filter(active=True).order_by("name").values_list("number", "name"),
            "position": [(each, each) for each in game.rulebook.POSITIONS],
            "oldest": [(age, game.rulebook.age_label(age)) for age in ages],
            "status": [each for each in statuses.items() if each[0] in {s for _, s in seen}],
        }
        for name, choices in offered.items():
            set_choices(self.fields[name], [("", "Any"), *choices])

    def players(self) -> QuerySet[Player]:
        """Apply every filter but the name. Former players are found only by name or status."""
        chosen = self.cleaned_data
        lookups = {
            "club__number": chosen["club"],
            "position": chosen["position"],
            "age__lte": chosen["oldest"],
            "skill__gte": chosen["skill"],
            "status": chosen["status"],
        }
        found = self.game.players.filter(**{key: each for key, each in lookups.items() if each})
        if not chosen["name"] and not chosen["status"]:
            found = found.filter(status__in=[Player.Status.PLAYER, Player.Status.FREE])
        return found.order_by(*ORDERS[chosen["order"]], "number")


@game_page
def search(request: GameRequest) -> HttpResponse:
    form = SearchForm(request.game, request.http.GET)
    ids = search_by_name(form.players(), form.cleaned_data["name"]) if form.is_valid() else []
    page = request.page_of(ids, PLAYERS_A_PAGE)
    rows = Player.objects.select_related("club").defer("detail", "club__detail").in_bulk(page)
    context = {"form": form, "page_obj": page, "players": [rows[pk] for pk in page if pk in rows]}
    return request.render("public/players/search.html", context)
