"""What the games and the tools share. It imports no other part of the library."""
