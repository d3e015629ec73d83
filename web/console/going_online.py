"""The owner's pages for opening the site to the public."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from hosting.checklist import run_checks
from web.common.markdown import to_html
from web.common.privacy_text import privacy_text, save_privacy_text
from web.common.requests import posted
from web.console.pages import owner_page


class PrivacyForm(forms.Form):
    text = forms.CharField(
        max_length=20_000,
        required=False,
        widget=forms.Textarea({"rows": 24}),
        help_text="In Markdown, as in the forum. Empty the box to get the standard text back.",
    )


@owner_page
def checklist(request: HttpRequest) -> HttpResponse:
    checks = [(check, to_html(check.advice)) for check in run_checks()]
    failed = sum(bool(check.advice) for check, _ in checks)
    context = {"title": "Go online", "checks": checks, "failed": failed}
    return render(request, "console/go_online.html", context)


@owner_page
def edit_privacy(request: HttpRequest) -> HttpResponse:
    form = PrivacyForm(posted(request), initial={"text": privacy_text()})
    if form.is_valid():
        save_privacy_text(form.cleaned_data["text"])
        messages.success(request, "The privacy page is saved.")
        return redirect("privacy")
    intro = "Everyone can read it. Add who you are, how to reach you, and where the server is."
    context = {"title": "Privacy page", "intro": intro, "form": form, "button": "Save"}
    return render(request, "console/form_page.html", context)
