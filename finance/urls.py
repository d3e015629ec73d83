from django.urls import path

from finance import views
from leagues.paths import GAME

app_name = "finance"
urlpatterns = [path(GAME + "clubs/<named:club>/statement/", views.statement, name="statement")]
