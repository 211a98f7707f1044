"""The rules, as functions of an immutable Game."""
