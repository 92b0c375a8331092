"""Who plays: people, their devices and families, and the evenings at which they gather. Values only."""
