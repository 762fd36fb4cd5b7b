"""Training the subword embeddings of Chung et al. (2022), section 3."""
