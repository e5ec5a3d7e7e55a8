"""Several studies side by side, as in the paper's cross-model table."""

from collections.abc import Sequence

from callwright.reports.blocks import Table
from callwright.study.record import Record


def models_table(records: Sequence[Record]) -> Table:
    return Table(["Model"], [[record["model"]] for record in records])
