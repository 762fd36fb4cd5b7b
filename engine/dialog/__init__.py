"""The clustering-based dialog model (Chung et al. 2022, section 4)."""

from engine.dialog.classes import Act, ResponseClass
from engine.dialog.history import on_show
from engine.dialog.model import Decision, DialogModel
from engine.dialog.storage import load_dialog_model, save_dialog_model

__all__ = [
    "Act",
    "Decision",
    "DialogModel",
    "ResponseClass",
    "load_dialog_model",
    "on_show",
    "save_dialog_model",
]
