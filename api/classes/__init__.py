"""A club as a class: accounts that its owner makes, their progress, and the end of term."""
