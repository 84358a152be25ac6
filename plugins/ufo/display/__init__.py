"""Boards, sheets, and the lines that cards and pickers share."""
