from projections.kernel.rules import Ruleset


class Ose(Ruleset):
    name = "ose"
    title = "ose"
    mechanics = ()
