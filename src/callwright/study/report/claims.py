"""The paper's claims, each with the test that decides it here."""

from callwright.reports.blocks import Table
from callwright.study.record import Record


def claims_table(record: Record) -> Table:
    return Table(["Claim"], [])
