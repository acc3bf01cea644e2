"""A browser table for every bundled game. docs/web.md describes it."""
