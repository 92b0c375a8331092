"""HTTP and WebSocket routes, the pages, and the one client."""
