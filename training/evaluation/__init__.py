"""Measuring how good the models are."""
