"""The GM uploads the squads sheet, sees each change that it would make, and confirms them."""

from django import forms
from django.core import signing
from django.http import HttpResponse

from gamemaster.moving_in.encodings import MAX_BYTES
from gamemaster.rulings.squads_sheet import Plan, Preview, correct_from_sheet, preview_sheet
from leagues.documents import from_data, to_data
from web.common.forms import SessionForm, showing_problems
from web.common.requests import GameRequest
from web.console.pages import ReasonForm, form_response, gm_page

TEMPLATE, TITLE = "console/squads_sheet.html", "Correct many players"


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Squads sheet",
        help_text=f"CSV, xlsx, xls or ods, of up to {MAX_BYTES // 2**20} MB.",
        widget=forms.FileInput({"accept": ".xlsx,.xls,.ods,.csv,.tsv,.txt"}),
    )


class ConfirmForm(SessionForm, ReasonForm):
    """The previewed edits travel in the form, so the file is not kept or sent again."""

    plan = forms.CharField(widget=forms.HiddenInput)
    salt = ""

    def clean_plan(self) -> Plan:
        try:
            return from_data(Plan, signing.loads(self.cleaned_data["plan"], salt=self.salt))
        except signing.BadSignature:
            raise forms.ValidationError("The preview was lost. Upload the sheet again.") from None


def _salt(request: GameRequest) -> str:
    return f"squads sheet {request.game.pk}"


@gm_page
def correct_squads(request: GameRequest) -> HttpResponse:
    if request.posted is not None and "plan" in request.posted:
        return _confirm(request)
    upload = UploadForm(request.posted, request.http.FILES or None)
    if upload.is_valid():
        with showing_problems(upload):
            file = upload.cleaned_data["file"].read(MAX_BYTES + 1)
            return _show(request, preview_sheet(request.game, file))
    return request.render(TEMPLATE, {"title": TITLE, "upload": upload})


def _show(request: GameRequest, preview: Preview) -> HttpResponse:
    season, session = preview.session
    plan = signing.dumps(to_data(preview.plan), salt=_salt(request), compress=True)
    form = ConfirmForm(initial={"season": season, "session": session, "plan": plan})
    context = {"preview": preview, "form": form if preview.changes else None}
    return request.render(TEMPLATE, {"title": TITLE, "upload": UploadForm(), **context})


def _confirm(request: GameRequest) -> HttpResponse:
    form = ConfirmForm(request.posted)
    form.salt = _salt(request)

    def act() -> str:
        plan, reason = form.cleaned_data["plan"], form.cleaned_data["reason"]
        count = correct_from_sheet(request.game, form.named, plan, reason, request.user)
        return f"The sheet has changed {count:,} player{'' if count == 1 else 's'}."

    return form_response(
        request,
        form,
        act,
        template=TEMPLATE,
        then="admin:rulings",
        title=TITLE,
        upload=UploadForm(),
    )
