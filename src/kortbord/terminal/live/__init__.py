"""A seat at a server's table, for a person or a bot. Whatever the server sends is distrusted."""
