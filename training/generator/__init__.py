"""Training the word-vector generator, and the paper's two models."""
