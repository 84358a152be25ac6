"""Missions: their plans, objectives, triggers and forces, from the briefing to the debrief."""
