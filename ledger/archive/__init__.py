"""The archive: JSON Lines, a header and then one line an entry. Everything here streams."""
