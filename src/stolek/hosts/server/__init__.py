"""The server: the only place with threads, processes and sockets."""
