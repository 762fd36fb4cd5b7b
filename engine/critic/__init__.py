"""The critic, which says what kind of message one is, and how well each of the generator's replies answers it."""

from engine.critic.model import KINDS, Critic, Kind, Reading
from engine.critic.storage import load_critic, save_critic

__all__ = ["KINDS", "Critic", "Kind", "Reading", "load_critic", "save_critic"]
