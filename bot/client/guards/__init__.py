"""What is checked before the bot works or posts: floods, missing permissions, and the risk of a ban."""
