"""Errors that end a command with a plain line or two, and no traceback."""


class CommandError(Exception):
    """A bad file or a missing device."""

    status = 1


class WrongCall(CommandError):
    status = 2
