"""The page on which a GM connects the game's group chat, and chooses what it gets."""

from django import forms
from django.http import HttpResponse

from leagues.chat import channel_of
from leagues.models import ChatChannel, ChatPost
from leagues.models.chat import TOPICS
from messaging.chat import channels
from web.common.requests import GameRequest
from web.console.pages import button_response, form_response, gm_page

AS_TYPED = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}


class SecretInput(forms.TextInput):
    """It never shows its value again. A password input would be filled with the GM's login."""

    def format_value(self, value: object) -> None:
        return None


class ChatForm(forms.Form):
    secret_address = forms.CharField(
        label="Address",
        required=False,
        max_length=500,
        widget=SecretInput(AS_TYPED),
        help_text="A Discord or Slack webhook’s address, or a Telegram bot’s token. Anyone who has "
        "it can post in your chat, so it is never shown again.",
    )
    telegram_chat = forms.CharField(
        label="Which chat (Telegram only)",
        required=False,
        max_length=200,
        widget=forms.TextInput(AS_TYPED),
        help_text="A link to any message in it, or its @name or number.",
    )
    topics = forms.MultipleChoiceField(
        label="What to post",
        required=False,
        choices=[(topic, f"{name}: {when}") for topic, (name, when) in TOPICS.items()],
        widget=forms.CheckboxSelectMultiple,
    )
    shows_scores = forms.BooleanField(
        label="Give the scores with the results",
        required=False,
        help_text="Without them, the post links to the replays and spoils nothing.",
    )
    members_only = forms.BooleanField(
        label="Everyone in the chat may see this private game",
        required=False,
        help_text="Until you tick this, a post says only that there is news, with a link.",
    )

    def __init__(self, request: GameRequest, channel: ChatChannel | None) -> None:
        present = channels.choices_of(channel or ChatChannel(topics=list(TOPICS)))
        super().__init__(request.posted, initial=vars(present))
        if channel:
            self.fields["secret_address"].label = "New address"
            self.fields["secret_address"].help_text = "Leave this empty to keep the present one."
        if self.data.get("secret_address"):
            self.fields["secret_address"].help_text = "It is never shown again, so paste it afresh."
        if not request.game.private:
            del self.fields["members_only"]

    def choices(self) -> channels.Choices:
        data = self.cleaned_data
        topics: list[str] = [topic for topic in TOPICS if topic in data["topics"]]
        return channels.Choices(topics, data["shows_scores"], data.get("members_only", False))


@gm_page
def chat(request: GameRequest) -> HttpResponse:
    game, channel = request.game, channel_of(request.game)
    form = ChatForm(request, channel)

    def act() -> str:
        address, which = form.cleaned_data["secret_address"], form.cleaned_data["telegram_chat"]
        if address or which or "test" in request.http.POST:
            channels.connect(game, address, which, form.choices(), request.user)
            return "The test was posted, and your choices are saved. Look for it in the chat."
        channels.choose(game, form.choices(), request.user)
        return "Saved."

    posts = ChatPost.objects.filter(channel__game=game)
    return form_response(
        request,
        form,
        act,
        template="console/chat.html",
        then="admin:chat",
        title="Group chat",
        channel=channel,
        waiting=posts.filter(state=ChatPost.State.WAITING).count(),
        last_sent=posts.exclude(sent_at=None).order_by("sent_at").last(),
    )


@gm_page
def disconnect(request: GameRequest) -> HttpResponse:
    def act() -> str:
        channels.disconnect(request.game, request.user)
        return "The group chat is disconnected, and the site has forgotten its address."

    return button_response(request, act, then="admin:chat")
