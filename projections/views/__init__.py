"""Ways to read a campaign: sheets, wording, explanations, and what each viewer may see."""
