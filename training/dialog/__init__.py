"""Teaching the dialog model: corpora, response classes and training."""
