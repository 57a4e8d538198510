"""The arduin ruleset."""
