"""`sayso doctor`: checks what a first start gets wrong. `report.py` lists the checks."""
