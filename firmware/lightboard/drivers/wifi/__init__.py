"""The network, and a small HTTP and WebSocket server on it."""
