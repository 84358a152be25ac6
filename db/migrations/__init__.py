"""The schema's history, which `db.connection` applies at each start."""
