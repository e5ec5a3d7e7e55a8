"""What the stages' figures share: colours, a curve with its interval, and the way into the page."""

import base64
import io
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from callwright.core.errors import InputError

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

BLUE, ORANGE, GREEN, PURPLE, GREY = "#2f5fd8", "#bd4f0c", "#0b7d68", "#8a43c4", "#8891a0"
"""Blue is execution or adding, orange analysis or removing, grey a random control."""

_STYLE: Any = {
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 10.5,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "grid.color": "#e0e4ea",
    "legend.frameon": False,
    "legend.fontsize": 9,
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "callwright",
}


def as_image(draw: Callable[["Figure"], None]) -> str:
    """A data URL. Inside an image, nothing that a model wrote can act on the page."""
    try:
        from matplotlib import rc_context
        from matplotlib.figure import Figure
    except ImportError:
        raise InputError("A study's figures need matplotlib: pip install 'callwright[local]'.") from None
    buffer = io.BytesIO()
    with rc_context(_STYLE):
        figure = Figure(figsize=(10, 3.6), layout="constrained")
        draw(figure)
        figure.savefig(buffer, format="svg", metadata={"Date": None, "Creator": None, "Type": None, "Format": None})
    return "data:image/svg+xml;base64," + base64.b64encode(buffer.getvalue()).decode()


def curve(axes: "Axes", places: Sequence[float], estimates: Sequence[Any], colour: str, label: str) -> None:
    """Estimates as a line, with their intervals as a band."""
    value, low, high = ([(found or {}).get(key) for found in estimates] for key in ("value", "low", "high"))
    axes.plot(places, numbers(value), color=colour, label=label, marker="o", markersize=3)
    axes.fill_between(places, numbers(low), numbers(high), color=colour, alpha=0.15, linewidth=0)


def bars(axes: "Axes", labels: Sequence[str], series: Mapping[str, tuple[str, Sequence[Any]]]) -> None:
    """Estimates side by side over each label, with their intervals. A series is a colour and an estimate a label."""
    width = 0.8 / len(series)
    for index, (name, (colour, estimates)) in enumerate(series.items()):
        places = [place - 0.4 + (index + 0.5) * width for place in range(len(labels))]
        heights = numbers([found and found["value"] for found in estimates])
        ends = (numbers([found and found[end] for found in estimates]) for end in ("low", "high"))
        spans = [[abs(height - limit) for height, limit in zip(heights, own, strict=True)] for own in ends]
        axes.bar(
            places, heights, width, yerr=spans, color=colour, label=name, error_kw={"ecolor": "#576071", "lw": 0.8}
        )
    axes.set_xticks(range(len(labels)), labels)
    axes.set_xlim(-0.5, len(labels) - 0.5)


def numbers(values: Sequence[float | None]) -> list[float]:
    return [float("nan") if value is None else value for value in values]


def as_percent(axes: "Axes") -> None:
    axes.set_ylim(-0.04, 1.04)
    axes.yaxis.set_major_formatter(lambda value, _: f"{value:.0%}")


def by_layer(axes: "Axes", chosen: float) -> None:
    """Layers along the bottom, with the vector's marked."""
    axes.axvline(chosen, color=GREY, linestyle=":", label="The vector's layer")
    axes.set_xlabel("Layer")
    axes.locator_params(axis="x", integer=True)
