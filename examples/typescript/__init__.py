"""TypeScript types for a game, from its schema. See docs/data.md."""
