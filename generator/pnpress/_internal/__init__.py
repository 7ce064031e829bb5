"""Everything but the public API. No name in here is kept from one release to the next."""
