"""The kit designer."""

from collections.abc import Iterable
from dataclasses import asdict, replace

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from clubs.kit_choice import choose_kit
from clubs.kits import COLOURS, FLAGS, SHIRTS, Kit, default_kit
from clubs.models import Club
from web.common.forms import showing_problems
from web.common.requests import GameRequest, manager_page


def _one_of(names: Iterable[str], label: str, what: str) -> forms.ChoiceField:
    message = f"Choose one of these {what}."
    return forms.ChoiceField(
        label=label,
        choices=[(name, name) for name in names],
        error_messages={"required": message, "invalid_choice": message},
    )


class KitForm(forms.Form):
    pattern = _one_of(SHIRTS, "Pattern", "patterns")
    shirt = _one_of(COLOURS, "Main colour", "colours")
    trim = _one_of(COLOURS, "Second colour", "colours")
    shorts = _one_of(COLOURS, "Shorts", "colours")
    flag = _one_of(FLAGS, "Flag", "flags")

    def clean(self) -> None:
        chosen = self.cleaned_data
        if not self.errors and chosen["shirt"] == chosen["trim"] and chosen["pattern"] != "plain":
            message = "The pattern would not show. Choose another colour, or a plain shirt."
            self.add_error("trim", message)

    def preview(self, otherwise: Kit) -> Kit:
        """The kit to preview. It has each valid choice, even if the form as a whole is invalid."""
        chosen = {name: self[name].value() for name in self.fields}
        offered = {"pattern": SHIRTS, "flag": FLAGS}
        valid = {name: each for name, each in chosen.items() if each in offered.get(name, COLOURS)}
        return replace(otherwise, **valid)


@manager_page
def kit_designer(request: GameRequest, club: Club) -> HttpResponse:
    """A preview saves nothing. htmx asks for one at each change, as the Preview button does."""
    http = request.http
    if http.method == "POST":
        form = KitForm(http.POST)
        if "preview" not in http.POST and form.is_valid():
            with showing_problems(form):
                choose_kit(club, Kit(**form.cleaned_data), by=request.user)
                messages.success(http, f"{club} have a new kit.")
                return redirect(club)
    else:
        form = KitForm(
            initial=asdict(default_kit(club.number) if "usual" in http.GET else club.kit)
        )
    design = form.preview(club.kit)
    context = {
        "club": club,
        "form": form,
        "design": design,
        "colours": COLOURS,
        "patterns": [
            (key, each.name, replace(design, pattern=key)) for key, each in SHIRTS.items()
        ],
        "flags": [(key, each.name, replace(design, flag=key)) for key, each in FLAGS.items()],
    }
    return request.render("desk/kit.html", context)
