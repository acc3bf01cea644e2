"""The three games at a keyboard. docs/terminal.md is the manual."""
