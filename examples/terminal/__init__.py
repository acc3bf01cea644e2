"""Any game at a keyboard. docs/terminal.md is the manual."""
