"""The rules and notation of each game. Nothing here draws."""
