"""TypeScript types for a game, from its schema. See docs/schema.md."""
