collect_ignore = ["stand_ins"]  # Only the tests that ask for them may import them.
