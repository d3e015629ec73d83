from django.urls import path, register_converter
from django.urls.converters import StringConverter

from web.common.paths import GAME
from web.public.community import messages, polls, predictions, reading, threads, writing


class SubjectKeyConverter(StringConverter):
    regex = "[0-9]{1,9}(?:-[0-9]{1,9}){0,4}"


class UsernameConverter(StringConverter):
    regex = r"[\w.@+ ()-]+"  # A former member's name has spaces and brackets.


register_converter(UsernameConverter, "username")
register_converter(SubjectKeyConverter, "subject")

HOME = GAME + "community/"
POST = HOME + "posts/<named:post>/"

app_name = "community"
urlpatterns = [
    path(HOME, reading.home, name="home"),
    path(HOME + "newspapers/", reading.newspapers, name="newspapers"),
    path(HOME + "newspapers/<named:club>/", reading.newspaper, name="newspaper"),
    path(HOME + "blogs/", reading.blogs, name="blogs"),
    path(HOME + "announcements/", reading.announcements, name="announcements"),
    path(HOME + "forum/", reading.forum, name="forum"),
    path(HOME + "house-rules/", reading.rules, name="rules"),
    path(HOME + "wall/", threads.wall, name="wall"),
    path(HOME + "comments/<slug:about>/<subject:key>/", threads.comments, name="comments"),
    path(POST, threads.post_page, name="post"),
    path(POST + "edit/", writing.edit, name="edit"),
    path(POST + "delete/", writing.delete, name="delete"),
    path(HOME + "write/<slug:kind>/", writing.write, name="write"),
    path(HOME + "polls/", polls.polls, name="polls"),
    path(HOME + "predictions/", predictions.predictions, name="predictions"),
    path(GAME + "messages/", messages.inbox, name="messages"),
    path(GAME + "messages/<username:username>/", messages.conversation, name="conversation"),
]
