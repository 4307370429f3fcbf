"""The database: connecting to it, migrating it and backing it up."""
