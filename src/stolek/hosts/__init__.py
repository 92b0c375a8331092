"""Where Stolek runs. A host gives tables and pages a database, workers, time, chance and links."""
