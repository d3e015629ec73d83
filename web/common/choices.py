"""What a reader has picked in a page's address."""

from django.http import Http404

from web.common.requests import GameRequest

MAX_DIGITS = 9


def chosen_number(request: GameRequest, name: str) -> int | None:
    text = request.http.GET.get(name, "")
    if not text:
        return None
    if not text.isdecimal() or len(text) > MAX_DIGITS:
        raise Http404
    return int(text)


def chosen_session(request: GameRequest, sessions: list[int], usual: int | None) -> int | None:
    """One of `sessions`: the reader's choice, or else `usual`, or else the last."""
    chosen = chosen_number(request, "session")
    if chosen is None:
        return usual if usual is not None else max(sessions, default=None)
    if chosen not in sessions:
        raise Http404
    return chosen
