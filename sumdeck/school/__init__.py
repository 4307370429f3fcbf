"""What can be done to the school's people and records, whoever is allowed to ask."""
