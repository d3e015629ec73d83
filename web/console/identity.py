"""A game's logo, colour and welcome."""

from django import forms
from django.http import HttpResponse

from leagues.identity import Identity, change_identity
from leagues.models.game import COLOUR, MAX_WELCOME
from leagues.palette import USUAL
from web.common.pictures import PictureField
from web.common.requests import GameRequest
from web.console.pages import form_response, gm_page


class IdentityForm(forms.Form):
    """The colour and welcome post their initial values too, so an old tab changes neither."""

    picture = PictureField("Logo", "It is shown in a small white square.", required=False)
    remove_logo = forms.BooleanField(label="Remove the logo", required=False)
    colour = forms.CharField(
        widget=forms.ColorInput,
        show_hidden_initial=True,
        help_text="Choose any. Lighter and darker shades of it keep the text readable.",
    )
    usual_colour = forms.BooleanField(label="Go back to the usual green", required=False)
    welcome = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 6, "dir": "auto", "maxlength": MAX_WELCOME}),
        show_hidden_initial=True,
        help_text="It is at the top of the front page. You can use Markdown, as in a post.",
    )

    def __init__(self, request: GameRequest) -> None:
        game = request.game
        initial = {"colour": game.palette.masthead, "welcome": game.welcome}
        super().__init__(request.posted, request.http.FILES or None, initial=initial)
        if not game.logo:
            del self.fields["remove_logo"]
        if not game.colour:
            del self.fields["usual_colour"]

    def clean_colour(self) -> str:
        colour: str = self.cleaned_data["colour"].lower()
        COLOUR(colour)
        return "" if colour == USUAL.masthead else colour

    def clean_welcome(self) -> str:
        """A browser counts a line's end as one character, and sends it as two."""
        welcome: str = self.cleaned_data["welcome"].replace("\r\n", "\n")
        if len(welcome) > MAX_WELCOME:
            raise forms.ValidationError(f"A welcome can have up to {MAX_WELCOME:,} characters.")
        return welcome

    def changes(self) -> Identity:
        data, changes = self.cleaned_data, Identity()
        if data["picture"] or data.get("remove_logo"):
            changes["logo"] = data["picture"]
        if data.get("usual_colour"):
            changes["colour"] = ""
        elif "colour" in self.changed_data:
            changes["colour"] = data["colour"]
        if "welcome" in self.changed_data:
            changes["welcome"] = data["welcome"]
        return changes


@gm_page
def identity(request: GameRequest) -> HttpResponse:
    form = IdentityForm(request)

    def act() -> str:
        change_identity(request.game, form.changes(), request.user)
        return "Saved. This is how the front page looks now."

    return form_response(
        request,
        form,
        act,
        template="console/identity.html",
        then="public:game",
        title="Logo, colour and welcome",
        button="Save",
    )
