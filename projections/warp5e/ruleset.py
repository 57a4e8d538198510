from projections.kernel.rules import Ruleset


class Warp5e(Ruleset):
    name = "warp5e"
    title = "warp5e"
    mechanics = ()
