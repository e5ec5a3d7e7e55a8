"""The report as one HTML page that needs no other file and no network."""

import base64
import hashlib
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from callwright.measure.reports import cards, leaderboard, paired, words
from callwright.measure.reports.advice import next_steps
from callwright.measure.reports.contrasts import contrast_blocks
from callwright.measure.reports.html.cases import case_data, filter_data
from callwright.measure.reports.html.charts import heat_maps, latency_chart, survival_chart
from callwright.measure.reports.report import Report
from callwright.measure.reports.standings import suite_blocks


def environment(*packages: str) -> Environment:
    """Finds the templates of this package, and of the others named."""
    templates = Environment(
        loader=ChoiceLoader([PackageLoader(package, "templates") for package in (__name__, *packages)]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(words=words, cards=cards, paired=paired, filter_data=filter_data)
    templates.filters["kind"] = lambda block: type(block).__name__
    templates.filters["entry"] = dict.get
    return templates


def stylesheet() -> Markup:
    return _asset("page.css")


def as_html(report: Report) -> str:
    ranking = leaderboard.ranked(report.cards)
    several = len(ranking) > 2
    script = _asset("page.js")
    return (
        environment()
        .get_template("page.html")
        .render(
            report=report,
            ranking=ranking,
            comparison=report.comparison if report.comparison and report.comparison.overall else None,
            steps=list(next_steps(report, ranking[0])),
            cautions=list(leaderboard.cautions(report)),
            suite_table=leaderboard.suite_table(ranking),
            standings=list(suite_blocks(ranking, categories=False)) if several else [],
            contrasts=list(contrast_blocks(report)) if several else [],
            resources=leaderboard.resource_table(ranking),
            latency=latency_chart(ranking) if len(ranking) > 1 else None,
            survival=survival_chart(ranking),
            heat_maps=heat_maps(ranking),
            style=stylesheet(),
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
            data=Markup(case_data(report)),
        )
    )


def _asset(name: str) -> Markup:
    return Markup(files(__name__).joinpath("templates", name).read_text(encoding="utf-8"))


def _shown(value: object) -> object:
    return words.one_line(value) if isinstance(value, str) and not isinstance(value, Markup) else value
