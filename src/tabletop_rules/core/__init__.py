"""All that a game may import: the protocol, errors, chance and input checks."""
