"""Road maps, and routes across them."""
