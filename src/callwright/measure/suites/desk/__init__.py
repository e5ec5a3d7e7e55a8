"""A simulated desk: files, mail, calendar and to-do list in memory, behind the tools of the built-in catalogue.

It is deterministic, so replaying a trial's calls gives the same results and the same final state.
"""
