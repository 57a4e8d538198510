"""The ose ruleset."""
