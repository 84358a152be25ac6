"""The psychic phase: warp dice, powers, Mind Overload and Deny the Witch."""
