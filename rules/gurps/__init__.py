"""GURPS, fourth edition."""

from rules.gurps.success import GurpsDialect

DIALECT = GurpsDialect()
