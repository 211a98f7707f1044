"""The web server, a process of its own: `python -m kiosk.phones.server`."""
