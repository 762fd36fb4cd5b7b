"""What answers a shopper."""
