"""One module a stage, named as in `settings.STAGES`. Each reads the stored record alone, and has:

TITLE                   the question that the stage asks
finding(record)         its answer, in a sentence or two
draw(record, figure)    its one figure, on a matplotlib Figure
details(record)         tables and notes, as blocks
"""
