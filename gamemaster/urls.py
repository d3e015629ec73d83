from django.urls import URLPattern, URLResolver

app_name = "gamemaster"
urlpatterns: list[URLPattern | URLResolver] = []
