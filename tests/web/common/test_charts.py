from django.template import Context, Template

from web.common.charts import LineChart, Series


def chart(*points, **options):
    return LineChart(title="Chart", series=[Series("Line", points)], **options)


def test_the_axis_runs_between_round_figures_that_hold_every_point():
    ticks = chart((0, 130), (1, 1020), unit="k").y_ticks
    assert [label for _, label in ticks] == [
        "0k",
        "200k",
        "400k",
        "600k",
        "800k",
        "1,000k",
        "1,200k",
    ]


def test_higher_values_are_drawn_higher():
    assert chart((0, 0), (5, 5), (10, 10)).lines[0].points == "0.0,100.0 50.0,50.0 100.0,0.0"


def test_first_place_is_drawn_at_the_top():
    assert chart((0, 1), (1, 3), ranks=True).lines[0].points == "0.0,0.0 100.0,100.0"


def test_a_step_holds_its_value_until_the_next():
    assert chart((0, 0), (9, 4), steps=True).lines[0].points == "0.0,100.0 100.0,100.0 100.0,0.0"


def test_a_lone_point_is_centred():
    assert chart((3, 7)).lines[0].last_x == "50.0"


def test_labels_are_thinned_to_fit_a_phone():
    ticks = chart((1, 1), x_labels={x: str(x) for x in range(1, 21)}).x_ticks
    assert [label for _, label in ticks] == ["1", "4", "7", "10", "13", "16", "19"]


def test_a_chart_with_no_points_draws_nothing():
    template = Template("{% load charts %}{% line_chart chart %}")
    assert not template.render(Context({"chart": chart()})).strip()
