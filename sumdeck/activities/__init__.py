"""One folder for each thing that a child plays."""
