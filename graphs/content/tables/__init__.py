"""Tables from the files that people bring.

A file stays as it came, and gives a `grid` of cells for each sheet. A `reading` says how a part of a grid
makes a table: its `layout`, its `totals` and the types of its `columns`. The typed rows are `stored` for the
tools, and made again when the reading is corrected.
"""
