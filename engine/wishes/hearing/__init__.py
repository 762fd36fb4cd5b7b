"""What a message means where it stands: after the bot's question, and with an outfit on show."""
