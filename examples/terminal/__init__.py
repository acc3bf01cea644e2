"""Any game at a keyboard. README.md is the manual."""
