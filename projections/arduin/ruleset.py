from projections.kernel.rules import Ruleset


class Arduin(Ruleset):
    name = "arduin"
    title = "arduin"
    mechanics = ()
