"""Games of throwing dice and racing along a track."""
