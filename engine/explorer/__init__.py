"""What the embedding explorer computes, apart from how it is shown."""
