"""Reading a broker's file. Nothing here knows the journal."""
