from allauth.account import forms


class LabelledLoginForm(forms.LoginForm):
    """allauth's form, with labels that say what to type."""

    def __init__(self, *args: object, **kwargs: object) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Username or email"
        self.fields["login"].widget.attrs["autocapitalize"] = "none"
        self.fields["remember"].label = "Keep me logged in"
        for field in self.fields.values():
            field.widget.attrs.pop("placeholder", None)
