"""Aggregates over the ledger, and the dashboard that draws them."""
