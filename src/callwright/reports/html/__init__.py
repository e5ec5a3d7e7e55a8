"""The report as one HTML page that needs no other file and no network."""

import base64
import hashlib
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from callwright.reports import cards, leaderboard, paired, words
from callwright.reports.html.cases import case_data, filter_data
from callwright.reports.html.charts import heat_maps, latency_chart, survival_chart
from callwright.reports.report import Report


def as_html(report: Report) -> str:
    templates = Environment(
        loader=PackageLoader(__name__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(words=words, cards=cards, paired=paired, filter_data=filter_data)
    templates.filters["kind"] = lambda block: type(block).__name__
    ranking = leaderboard.ranked(report.cards)
    script = _asset("page.js")
    return templates.get_template("page.html").render(
        report=report,
        ranking=ranking,
        comparison=report.comparison if report.comparison and report.comparison.overall else None,
        cautions=list(leaderboard.cautions(report.runs, report.cards)),
        resources=leaderboard.resource_table(ranking),
        latency=latency_chart(ranking),
        survival=survival_chart(ranking),
        heat_maps=heat_maps(ranking),
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=Markup(case_data(report)),
    )


def _asset(name: str) -> Markup:
    return Markup(files(__name__).joinpath("templates", name).read_text(encoding="utf-8"))


def _shown(value: object) -> object:
    return words.one_line(value) if isinstance(value, str) and not isinstance(value, Markup) else value
