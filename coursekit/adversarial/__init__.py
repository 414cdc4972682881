"""Search over any two-player `Game`. Nothing here knows a particular game."""
