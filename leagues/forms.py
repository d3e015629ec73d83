"""Showing the engine's refusals on a form."""

from django.forms import BaseForm

from engine.problems import Refused


def show_problems(form: BaseForm, refusal: Refused) -> None:
    """Put each problem beside the field that it names, or else at the top of the form."""
    for problem in refusal.problems:
        form.add_error(problem.field if problem.field in form.fields else None, problem.message)
