"""The managers' guide to The Manager."""

from web.manager.guide.abbreviations import ABBREVIATIONS
from web.manager.guide.chapters import CHAPTERS, context
