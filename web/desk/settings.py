"""A user's own settings in a game: mail, the feeds, API tokens and resignation."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from clubs.members import may_see
from clubs.models import Club
from gamemaster import seats
from leagues.feed_keys import renew_feed_key
from leagues.mail import subscription_of, switch_mail
from leagues.models import Subscription
from leagues.models.mail import KINDS, REPLY_KINDS
from leagues.tokens import make_token
from messaging.replies.polling import mailbox_trouble
from messaging.replies.switch import choose_replies, live_settings, request_sheet
from web.common.forms import showing_problems
from web.common.requests import GameRequest, game_page, manager_page
from web.desk.replies import ReplyForm, state_of_replies


class MailForm(forms.Form):
    def __init__(self, request: GameRequest, data: QueryDict | None = None) -> None:
        super().__init__(data)
        chosen = request.game.subscriptions.filter(user=request.user).first()
        applies = {
            "gm": request.is_gm,
            "friendly": request.game.competitions.filter(kind="friendly").exists(),
            **dict.fromkeys(REPLY_KINDS, False),
        }
        for kind, (name, when) in KINDS.items():
            if applies.get(kind, True):
                is_on = chosen is None or kind not in chosen.off
                self.fields[kind] = forms.BooleanField(
                    label=name, help_text=when, required=False, initial=is_on
                )


class TokenForm(forms.Form):
    name = forms.CharField(label="Name for a new token", max_length=40, initial="My bot")


@never_cache
@login_required
@game_page
def settings_page(request: GameRequest) -> HttpResponse:
    if request.http.method != "POST":
        return _page(request, TokenForm())
    form = MailForm(request, request.http.POST)
    on = {kind for kind in form.fields if form[kind].data}
    switch_mail(subscription_of(request.game, request.user), off=form.fields.keys() - on, on=on)
    messages.success(request.http, "Your choice of mail has been saved.")
    return redirect("desk:settings", request.game.slug)


@never_cache
@login_required
@game_page
def new_token(request: GameRequest) -> HttpResponse:
    """Show the new token's secret in this response. A redirect would have to store it."""
    if request.http.method != "POST":
        return redirect("desk:settings", request.game.slug)
    form = TokenForm(request.http.POST)
    if form.is_valid():
        with showing_problems(form):
            secret = make_token(request.game, request.user, form.cleaned_data["name"])
            return _page(request, TokenForm(initial={"name": ""}), secret)
    return _page(request, form)


@never_cache
@manager_page
def replies(request: GameRequest, club: Club) -> HttpResponse:
    back = redirect("desk:settings", request.game.slug)
    if request.posted is None:
        return back
    form = ReplyForm(club, request.posted)
    if form.is_valid():
        with showing_problems(form):
            choose_replies(club, **form.cleaned_data)
            if form.initial["is_on"] and form.cleaned_data["is_on"] and "again" in request.posted:
                request_sheet(club)
            messages.success(request.http, state_of_replies(club))
            return back
    return _page(request, TokenForm(), reply_form=form)


@require_POST
@login_required
@game_page
def revoke_token(request: GameRequest, token: int) -> HttpResponse:
    request.game.tokens.filter(user=request.user, pk=token).delete()
    messages.success(request.http, "That token no longer works.")
    return redirect("desk:settings", request.game.slug)


@login_required
@require_POST
@game_page
def feed_key(request: GameRequest) -> HttpResponse:
    renew_feed_key(request.game, request.user)
    return redirect(reverse("desk:settings", args=[request.game.slug]) + "#feeds")


@never_cache
@csrf_exempt  # A mail reader posts this with no cookie (RFC 8058). The key is the proof.
def unsubscribe(request: HttpRequest, key: str, kind: str) -> HttpResponse:
    """A GET only shows a button and changes nothing, because mail scanners follow links."""
    subscription = get_object_or_404(Subscription.objects.select_related("game"), key=key)
    if kind not in KINDS:
        raise Http404
    if kind in REPLY_KINDS:
        is_off = _unsubscribe_from_replies(request, subscription)
    else:
        if request.method == "POST":
            switch_mail(subscription, off=[kind])
        is_off = kind in subscription.off
    context = {
        "game": subscription.game,
        "name": KINDS[kind][0],
        "when": KINDS[kind][1],
        "is_off": is_off,
    }
    return render(request, "desk/unsubscribe.html", context)


def _unsubscribe_from_replies(request: HttpRequest, subscription: Subscription) -> bool:
    """Says whether orders by reply are now off."""
    own = live_settings().filter(
        tenure__club__game=subscription.game, tenure__user=subscription.user
    )
    if request.method == "POST":
        own.update(is_on=False)
    return not own.exists()


def _page(
    request: GameRequest,
    token_form: TokenForm,
    secret: str = "",
    reply_form: ReplyForm | None = None,
) -> HttpResponse:
    if reply_form is None and settings.INBOX and request.own_club:
        reply_form = ReplyForm(request.own_club)
    context = {
        "reply_form": reply_form,
        "mailbox_is_failing": bool(mailbox_trouble()),
        "mail_form": MailForm(request),
        "feeds": _feeds(request),
        "tokens": request.game.tokens.filter(user=request.user),
        "token_form": token_form,
        "secret": secret,
    }
    return request.render("desk/settings.html", context)


def _feeds(request: GameRequest) -> dict[str, str]:
    """The feeds' addresses. A private game has none until the reader asks for a key."""
    game, query = request.game, ""
    if game.private:
        keyed = game.subscriptions.filter(user=request.user).exclude(feed_key="").first()
        if keyed is None:
            return {}
        query = f"?key={keyed.feed_key}"
    calendar, news = (
        settings.SITE_URL + reverse(route, args=[game.slug]) + query
        for route in ("public:deadlines", "public:feed")
    )
    return {"calendar": calendar, "webcal": "webcal:" + calendar.partition(":")[2], "news": news}


class ResignationForm(forms.Form):
    reason = forms.CharField(
        max_length=300, required=False, help_text="Optional. Everyone can read it in the log."
    )
    sure = forms.BooleanField(
        label="I understand that only the GM can give me the club back",
        error_messages={"required": "Tick this to resign."},
    )

    def clean_reason(self) -> str:
        return " ".join(self.cleaned_data["reason"].split()) or "None given."


@manager_page
def resign(request: GameRequest, club: Club) -> HttpResponse:
    http = request.http
    form = ResignationForm(request.posted)
    if form.is_valid():
        with showing_problems(form):
            seats.resign(club, request.user, form.cleaned_data["reason"], request.arrived)
            messages.success(http, f"You have resigned. Thank you for your time at {club}.")
            return redirect(request.game if may_see(request.game, request.user) else "public:home")
    return request.render("desk/resign.html", {"form": form, "club": club})
