from django import template

from engine.words import session_name

register = template.Library()
register.filter(session_name)
