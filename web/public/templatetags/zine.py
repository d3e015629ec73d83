from django import template

from zine import reading

register = template.Library()


@register.inclusion_tag("public/zine/front.html", takes_context=True)
def lead_story(context: template.Context) -> dict[str, object]:
    """The latest issue's lead, for the front page. It draws nothing until that is written."""
    game, session = context["game"], context["last_played"]
    story = reading.lead_story(game, session.run_turn) if session else None
    return {"game": game, "session": session, "story": story}
