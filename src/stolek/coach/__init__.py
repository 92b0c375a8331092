"""Reviews, puzzles and lessons: functions of records, and of what the games' appraisers say."""
