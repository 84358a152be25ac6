"""A mission's course: deployment, the two sides' blocks, and the debrief."""
