"""Moved."""

from rhymebook.exchange.brokers.fills import UNREADABLE as UNREADABLE
