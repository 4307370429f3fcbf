"""The routes that set classes up."""
