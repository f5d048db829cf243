"""The database as a whole: making it ready, reading it steadily, copying it and caching what comes of it."""
