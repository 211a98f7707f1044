"""Following a game from what a camera saw. No picture and no value comes here."""
