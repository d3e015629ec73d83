"""Reading a match file into its rule set's `Match`. docs/match-files.md gives the format."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from engine.bases import BaseMatch
from engine.problems import Problem, Refused, refuse_errors
from engine.rulebooks import RULEBOOKS

MAX_BYTES = 1_000_000
MAX_PROBLEMS = 3
MESSAGES = {
    "int_parsing": "This must be a whole number.",
    "missing": "This is required.",
    "unexpected_keyword_argument": "A match file has no such key.",
}


def read_match(path: Path) -> BaseMatch:
    """The legal match in the file, or `Refused`, naming the fields at fault."""
    data = read_json(path)
    rules = data.get("rules") if isinstance(data, dict) else None
    rules = str(rules).strip().lower()
    if rules not in RULEBOOKS:
        choices = " or ".join(f'"{name}"' for name in RULEBOOKS)
        raise Refused(Problem("rules", f"A match file must name its rules, {choices}."))
    adapter = TypeAdapter(RULEBOOKS[rules].Match)
    try:
        adapter.validate_python(data)
    except ValidationError as error:
        respell_choices(error, data)
    try:
        match = adapter.validate_json(json.dumps(data))
    except ValidationError as error:
        raise Refused(*shape_problems(error, data)) from error
    refuse_errors(RULEBOOKS[rules].check_match(match))
    return match


def read_json(path: Path) -> object:
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise Refused(f"{path} is too big: a match file may have {MAX_BYTES:,} bytes.")
    try:
        return json.loads(content, object_pairs_hook=without_repeats)
    except (ValueError, RecursionError) as error:
        raise Refused(f"{path} is not JSON in UTF-8: {error}") from error


def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise Refused(Problem(key, "This key is given twice in one object."))
    return dict(pairs)


def respell_choices(error: ValidationError, data: Any) -> None:
    """Mend choices that are wrong only in letter case or spaces, such as "gk" for "Gk"."""
    for detail in error.errors():
        if detail["type"] != "literal_error":
            continue
        typed = detail["input"]
        for choice in re.findall(r"'(.+?)'", detail["ctx"]["expected"]):
            if choice.lower() == str(typed).strip().lower():
                *parents, last = field_path(detail["loc"], data)
                holder = reduce(getitem, parents, data)
                if detail["loc"][-1] != "[key]":
                    holder[last] = choice
                elif choice not in holder:
                    holder[choice] = holder.pop(typed)


def shape_problems(error: ValidationError, data: object) -> list[Problem | str]:
    # A field that takes either of two types gets an error for each.
    messages: dict[str, list[str]] = {}
    for detail in error.errors():
        field = ".".join(map(str, field_path(detail["loc"], data)))
        messages.setdefault(field, []).append(MESSAGES.get(detail["type"], f"{detail['msg']}."))
    problems = [Problem(field, " Or: ".join(texts)) for field, texts in messages.items()]
    more = len(problems) - MAX_PROBLEMS
    return [*problems[:MAX_PROBLEMS], *([f"And {more} more."] if more > 0 else [])]


def field_path(location: Sequence[str | int], data: object) -> list[str | int]:
    """The location as far as it is in the file: pydantic goes on to name the type it tried."""
    path: list[str | int] = []
    for step in location:
        if isinstance(data, dict) and step != "[key]":
            data = data.get(step)
        elif isinstance(data, list) and isinstance(step, int):
            data = data[step]
        else:
            break
        path.append(step)
    return path
