#!/usr/bin/env python3
"""Prints what an unused ticket is worth, following references/refund-policy.md."""

import argparse
import json

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--family", required=True, choices=["saver", "standard", "flex"])
parser.add_argument("--paid", required=True, type=float, help="the total, taxes included")
parser.add_argument("--taxes", required=True, type=float)
parser.add_argument("--hours-left", required=True, type=float, help="until departure")
parser.add_argument("--reason", required=True, choices=["change_of_plans", "flight_cancelled", "medical"])
ticket = parser.parse_args()
if not 0 <= ticket.taxes <= ticket.paid:
    parser.error("--taxes must be between 0 and --paid")

fare = ticket.paid - ticket.taxes
if ticket.reason != "change_of_plans" or ticket.family == "flex":
    fee = 0
elif ticket.family == "saver":
    fee = fare
else:
    fee = min(fare, 50 if ticket.hours_left >= 24 else 100)

print(json.dumps({"amount_usd": round(ticket.paid - fee, 2), "fee_usd": round(fee, 2)}))
