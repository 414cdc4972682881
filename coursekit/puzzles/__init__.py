"""The rules and notation of each puzzle. Nothing here draws."""
