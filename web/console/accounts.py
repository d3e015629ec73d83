"""The owner's pages about accounts.

They cannot add or delete an account, or set its password or email address.
"""

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Prefetch, Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render

from clubs.models import Club
from gamemaster.accounts import (
    SIGN_UPS,
    SIGN_UPS_FROM_ONE_ADDRESS,
    issue_reset_link,
    note_access,
    set_games_run,
    set_open_sign_up,
    sign_up_is_open,
)
from leagues.models import Game
from web.common.requests import logged_in_user, posted
from web.console.pages import owner_page

PAGE_SIZE = 50
ROLES = ["is_active", "is_staff", "is_superuser"]


class SearchForm(forms.Form):
    q = forms.CharField(label="Username or email address", max_length=254, required=False)


class SignUpForm(forms.Form):
    is_open = forms.BooleanField(
        label="Anyone may create an account",
        required=False,
        help_text=(
            "Otherwise people need an invitation from a GM. Any account can play solo games. "
            f"In an hour, the site takes {SIGN_UPS.count} new accounts, and "
            f"{SIGN_UPS_FROM_ONE_ADDRESS.count} from one network address."
        ),
    )


class AccountForm(forms.ModelForm[User]):
    games_run = forms.ModelMultipleChoiceField(
        Game.objects.filter(solo_player=None).exclude(slug=Game.IMPORTING),
        label="GM of",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Each game's public log records any change.",
    )

    class Meta:
        model = User
        fields = ROLES
        labels = {"is_active": "Can log in", "is_staff": "GM", "is_superuser": "Owner"}
        help_texts = {
            "is_active": "Untick this to disable the account.",
            "is_staff": "Can make new games, and open the console of those ticked below.",
            "is_superuser": "Can manage accounts and the site's backups, as you can.",
        }

    def __init__(self, data: QueryDict | None, instance: User, by: User) -> None:
        super().__init__(data, instance=instance)
        self.by = by
        self.initial["games_run"] = list(self.instance.games_run.all())
        # Owners can't lock themselves out, so the site always has one.
        if self.instance == by:
            for role in ROLES:
                self.fields[role].disabled = True
                self.fields[role].help_text = "Only another owner can change this for you."

    def clean(self) -> None:
        super().clean()
        if self.initial["is_staff"] and not self.cleaned_data["is_staff"]:
            if self.cleaned_data["is_superuser"]:
                self.add_error("is_staff", "An owner is always a GM. Untick Owner too.")
            elif games := ", ".join(map(str, self.cleaned_data.get("games_run", []))):
                advice = "Untick each game under “GM of” too."
                self.add_error("is_staff", f"{self.instance} still runs {games}. {advice}")

    @transaction.atomic
    def apply(self) -> None:
        user = self.instance
        user.is_staff |= user.is_superuser
        user.save(update_fields=ROLES)
        set_games_run(user, self.cleaned_data["games_run"], self.by)
        if "is_active" in self.changed_data:
            note_access(user, self.by)


@owner_page
def accounts(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    in_leagues = Prefetch("clubs", Club.objects.filter(game__solo_player=None))
    users = User.objects.exclude(username__startswith=Game.IMPORTING)
    users = users.order_by("username").prefetch_related(in_leagues)
    if form.is_valid():
        wanted = form.cleaned_data["q"]
        users = users.filter(Q(username__icontains=wanted) | Q(email__icontains=wanted))
    page = Paginator(users, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"title": "Accounts", "form": form, "page_obj": page}
    return render(request, "console/accounts.html", context)


@owner_page
def account(request: HttpRequest, account: int) -> HttpResponse:
    user = get_object_or_404(User, pk=account)
    form = AccountForm(posted(request), instance=user, by=logged_in_user(request))
    if form.is_valid():
        form.apply()
        messages.success(request, f"The account of {user} is saved.")
        return redirect("admin:auth_user_changelist")
    context = {"title": f"Account of {user}", "account": user, "form": form}
    return render(request, "console/account.html", context)


@owner_page
def sign_up(request: HttpRequest) -> HttpResponse:
    form = SignUpForm(posted(request), initial={"is_open": sign_up_is_open()})
    if form.is_valid():
        set_open_sign_up(is_open := form.cleaned_data["is_open"])
        messages.success(
            request, f"Sign-up is {'open to everyone' if is_open else 'by invitation'}."
        )
        return redirect("admin:index")
    context = {"title": "Sign-up", "form": form, "button": "Save"}
    return render(request, "console/form_page.html", context)


@owner_page
def redirect_to_accounts(request: HttpRequest, **parts: int) -> HttpResponse:
    """For the addresses of Django's own user pages, which a bookmark may still hold."""
    return redirect("admin:auth_user_changelist")


@owner_page
def reset_link(request: HttpRequest, account: int) -> HttpResponse:
    user, link = get_object_or_404(User, pk=account), ""
    if request.method == "POST":
        link = request.build_absolute_uri(issue_reset_link(user, logged_in_user(request)))
    context = {"title": f"Reset link for {user}", "account": user, "link": link}
    return render(request, "console/reset_link.html", context)
