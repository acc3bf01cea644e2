"""A browser table for every bundled game. README.md describes it."""
