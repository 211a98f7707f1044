"""The game of Isis & Osiris, in its own words."""
