"""Tables, their storage, and the HTTP and WebSocket routes. docs/api.md describes them."""
