#!/usr/bin/env python3
"""按类别汇总 CSV 文件中的金额，从大到小输出。"""

import csv
import sys
from collections import Counter
from decimal import Decimal, InvalidOperation

if len(sys.argv) != 2:
    sys.exit("用法：totals.py 文件.csv")

totals = Counter()
with open(sys.argv[1], newline="", encoding="utf-8-sig") as file:
    rows = csv.DictReader(file, restval="")
    for row in rows:
        try:
            totals[row["类别"].strip()] += Decimal(row["金额"])
        except (KeyError, InvalidOperation):
            sys.exit(f"第 {rows.line_num} 行需要有类别和金额，金额形如 12.50。")

for category, total in totals.most_common():
    print(f"{category}\t{total:.2f}")
print(f"合计\t{sum(totals.values()):.2f}")
