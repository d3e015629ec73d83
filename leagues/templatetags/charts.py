from django import template

from leagues.charts import LineChart

register = template.Library()


@register.inclusion_tag("leagues/line_chart.html")
def line_chart(chart: LineChart) -> dict[str, LineChart]:
    return {"chart": chart}
