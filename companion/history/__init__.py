"""What people read from past games: the list, statistics, tables and the BG Stats link."""
