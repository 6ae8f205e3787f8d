"""The command that studies the falls of an index."""
