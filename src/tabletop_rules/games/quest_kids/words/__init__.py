"""All that the game says. Nothing here decides a rule."""
