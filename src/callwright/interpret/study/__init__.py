"""The mechanism study: where and how a model decides to call a tool. docs/interpret.md describes its stages.

Reading and reporting a finished study needs no torch; `lab` and `stages` do, and are imported late.
"""
