#!/usr/bin/env python3
"""Prints the total of each category in a CSV file, largest first."""

import csv
import sys
from collections import Counter
from decimal import Decimal, InvalidOperation

if len(sys.argv) != 2:
    sys.exit("Usage: totals.py FILE.csv")

totals = Counter()
with open(sys.argv[1], newline="", encoding="utf-8-sig") as file:
    rows = csv.DictReader(file, restval="")
    for row in rows:
        try:
            totals[row["category"].strip()] += Decimal(row["amount"])
        except (KeyError, InvalidOperation):
            sys.exit(f"Line {rows.line_num} needs a category and an amount such as 12.50.")

for category, total in totals.most_common():
    print(f"{category}\t{total:.2f}")
print(f"Total\t{sum(totals.values()):.2f}")
