"""The owner's list of accounts. He can't set a password or an email address, or add or delete."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.html import format_html

from gamemaster.accounts import issue_reset_link, note_access, set_games_run
from gamemaster.admin.pages import owner_page
from leagues.models import Game


class AccountForm(forms.ModelForm[User]):
    games_run = forms.ModelMultipleChoiceField(
        Game.objects.all(),
        label="GM of",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Each game's public log records any change.",
    )

    class Meta:
        model = User
        fields = ["is_active", "is_staff", "is_superuser"]
        labels = {"is_active": "Can log in", "is_staff": "GM", "is_superuser": "Owner"}
        help_texts = {
            "is_active": "Untick this to disable the account.",
            "is_staff": "Can make new games, and open the console of those ticked below.",
            "is_superuser": "Can manage accounts and the site's backups, as you can.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["games_run"] = list(self.instance.games_run.all())


class AccountAdmin(admin.ModelAdmin[User]):
    form = AccountForm
    list_display = ["username", "email", "role", "manages", "last_login"]
    search_fields = ["username", "email"]
    ordering = ["username"]
    actions = None
    fields = [
        "username",
        "email",
        "password_reset",
        "is_active",
        "is_staff",
        "is_superuser",
        "games_run",
    ]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_view_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return request.user.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).prefetch_related("clubs")

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # An owner can't lock himself out, so the site always has one.
        own = ["is_active", "is_staff", "is_superuser"] if obj == request.user else []
        return ["username", "email", "password_reset", *own]

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        assert isinstance(request.user, User)
        obj.is_staff |= obj.is_superuser
        obj.save(update_fields=["is_active", "is_staff", "is_superuser"])
        set_games_run(obj, form.cleaned_data["games_run"], request.user)
        if "is_active" in form.changed_data:
            note_access(obj, request.user)

    def role(self, user: User) -> str:
        if not user.is_active:
            return "Disabled"
        return "Owner" if user.is_superuser else "GM" if user.is_staff else ""

    def manages(self, user: User) -> str:
        return ", ".join(club.name for club in user.clubs.all())

    @admin.display(description="Password")
    def password_reset(self, user: User) -> str:
        link = reverse("admin:reset_link", args=[user.pk])
        return format_html('<a href="{}">Issue a reset link</a>', link)


@owner_page
def reset_link(request: HttpRequest, account: int) -> HttpResponse:
    assert isinstance(request.user, User)
    user, link = get_object_or_404(User, pk=account), ""
    if request.method == "POST":
        link = request.build_absolute_uri(issue_reset_link(user, request.user))
    context = {"title": f"Reset link for {user}", "account": user, "link": link}
    return render(request, "admin/reset_link.html", context)
