"""The rules, the bot and the picture that both ludos share."""
