"""Chooses the words for each line, and fills in its facts."""

from collections import Counter
from collections.abc import Iterable, Mapping
from string import Formatter

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import Model
from django.utils.text import capfirst, get_text_list

from engine.words import in_words
from leagues.models import Competition
from matches.models import Fixture
from zine.facts import Event
from zine.lines import Line
from zine.phrases import PHRASES

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
GOAL_WORDS = {"own-goal": "an own goal by", "penalty-goal": "a penalty from"}


class Writer(Formatter):
    """Takes each kind's phrases in turn, carrying on from the issue before.

    A phrase can ask for a form of a fact:

    - a number as `n` (three), `nth` (third), `k` (1,200k), or counting a noun, as `point/points`;
    - a fraction as `percent`;
    - a competition as `bare`, without any "the" that its name has;
    - a goal or a sending-off as `when` (in the 12th minute), or a goal as `by` (a penalty from…);
    - a fixture as `score`, with the higher figure first, or `where`, as its winner saw it.
    """

    def __init__(self, used: Mapping[str, int]) -> None:
        self.used = Counter(used)

    def sentence(self, line: Line) -> str:
        return str(capfirst(self._words(line)))

    def paragraph(self, lines: Iterable[Line]) -> str:
        return " ".join(map(self.sentence, lines))

    def _words(self, line: Line) -> str:
        phrases = PHRASES[line.kind]
        phrase = phrases[self.used[line.kind] % len(phrases)]
        self.used[line.kind] += 1
        return self.vformat(phrase, (), line.facts)

    def format_field(self, value: object, format_spec: str) -> str:
        match value, format_spec:
            case Line() as line, _:
                return self._words(line)
            case list() as several, _:
                return str(get_text_list([self.format_field(each, "") for each in several], "and"))
            case Event() as event, "by":
                return (
                    f"{GOAL_WORDS.get(event.incident.kind, 'a goal from')} {marker(event.player)}"
                )
            case Event() as event, "when":
                return _when(event)
            case Fixture() as fixture, _:
                return _about_fixture(fixture, format_spec)
            case Competition(kind="division") as division, "":
                return f"{{division:{division.pk}}}"
            case Model() as row, _:
                return marker(row)
            case float() | int() as chance, "percent":
                return _percent(chance)
            case int() as number, _:
                return _number(number, format_spec)
        return format(value, format_spec)


def marker(row: Model) -> str:
    """It stands for the name of a club, player, competition or honour."""
    return f"{{{row._meta.model_name}:{row.pk}}}"


def _number(number: int, form: str) -> str:
    spelt = NUMBERS[number] if 0 <= number < len(NUMBERS) else f"{number:,}"
    if "/" in form:
        one, many = form.split("/")
        return f"{spelt} {one if number == 1 else many}"
    if form == "nth":
        return PLACES[number - 1] if 1 <= number <= len(PLACES) else str(ordinal(number))
    return {"n": spelt, "k": in_words(number, "k"), "": f"{number:,}"}[form]


def _percent(chance: float) -> str:
    """Never 0% or 100%, which would claim a certainty."""
    rounded = round(100 * chance)
    return "under 1%" if rounded < 1 else "over 99%" if rounded > 99 else f"{rounded}%"


def _when(event: Event) -> str:
    minute = event.incident.minute
    if not event.incident.added:
        return f"in the {_number(minute, 'nth')} minute"
    return {45: "in first-half injury time", 90: "in injury time"}.get(minute, "in extra time")


def _about_fixture(fixture: Fixture, form: str) -> str:
    if form == "where":
        at_home = "at home" if fixture.winner == fixture.home else "away from home"
        return "on neutral ground" if fixture.neutral else at_home
    figures = {
        "score": (fixture.home_goals, fixture.away_goals),
        "aggregate": fixture.aggregate,
        "shootout": (fixture.home_shootout, fixture.away_shootout),
    }[form]
    return "{}–{}".format(*sorted((each or 0 for each in figures), reverse=True))
