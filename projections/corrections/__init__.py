"""What is in force, and the walk that works out what follows from a correction or a reaction."""
