"""Moved."""

from rhymebook.exchange.brokers.layouts import ROLES as ROLES
