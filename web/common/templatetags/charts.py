from django import template

from web.common.charts import LineChart

register = template.Library()


@register.inclusion_tag("common/line_chart.html")
def line_chart(chart: LineChart) -> dict[str, LineChart]:
    return {"chart": chart}
