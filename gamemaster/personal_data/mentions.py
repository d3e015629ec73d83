"""Taking a person's name out of the sentences that the site wrote about them.

A name is replaced only where one of those sentences has a person. A username can be any word or
number, so replacing it everywhere would let someone rewrite a game's log by leaving.
"""

import re
from typing import TypeVar

from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)

# A new sentence that names a person in a log, a notice, a ruling or a mail must be added here.
SENTENCES = (
    "{} is the new manager of ",
    "{} is no longer the manager of ",
    "{} has resigned as manager of ",
    "{} has resigned, so ",
    "{} may now send orders for ",
    "{} is now a GM of ",
    "{} is no longer a GM of ",
    "{} has chosen new names for ",
    "{} played this game alone ",
    "{} took over ",
    "{}, the manager of ",
    "{}’s ",
    " is managed by {}, a GM ",
    " resets the password of {}.",
    "The account of {} was ",
    "The names that {} chose ",
    " was recorded for {} of ",
)


def without_name(text: str, name: str, instead: str) -> str:
    for sentence in SENTENCES:
        before, after = map(re.escape, sentence.split("{}"))
        start = f"(?<={before})" if before else r"(?<![\w.@+-])"
        end = r"(?=[\w ]+ \(number \d)" if sentence == "{}’s " else ""  # As a post is named.
        # The full stop after a name must not be the one inside a longer name, such as ann.lee.
        end += r"(?!\S)" if sentence.endswith(".") else ""
        text = re.sub(f"{start}{re.escape(name)}(?={after}{end})", instead, text)
    return text


def replace_name(rows: QuerySet[Row], field: str, name: str, instead: str) -> None:
    for pk, text in list(rows.filter(**{f"{field}__contains": name}).values_list("pk", field)):
        if (changed := without_name(text, name, instead)) != text:
            rows.filter(pk=pk).update(**{field: changed})
