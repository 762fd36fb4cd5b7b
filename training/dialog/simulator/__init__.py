"""Seeded dialogs between a shopper and a stylist, tagged like FASCODE's. Their text is model-written."""

from training.dialog.simulator.dialogs import simulate

__all__ = ["simulate"]
