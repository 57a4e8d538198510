from hypothesis import given, settings
from hypothesis import strategies as st

from projections.notation import NotationError, parse

PIECES = [*"0139+-−*()[]{}<!xkd ", "d6", "2d20", "d%", "999999999", "kh", "dl", "ro", "<=", "adv", "dis"]
NOISE = st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text()
TERMS = st.from_regex(r"[1-9]|[2-5]d[2-8](ro<=[12])?!?([kd][hl]1)?", fullmatch=True)
EXPRESSIONS = st.recursive(
    TERMS,
    lambda inner: st.builds("({}{}{})".format, inner, st.sampled_from("+-*"), inner),
    max_leaves=2,
)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


def check_a_roll_is_within_bounds(expression, random):
    total = expression.roll(lambda sides, count: [random.randint(1, sides) for _ in range(count)])
    assert abs(total) <= 10**9
    assert expression.explodes or expression.lowest <= total <= expression.highest


@seeded
@given(st.sampled_from(["", "2d6"]), NOISE, st.randoms())
def test_any_text_is_rolled_or_refused_in_words(start, noise, random):
    try:
        expression = parse(start + noise)
    except NotationError as refusal:
        message = str(refusal)
    else:
        check_a_roll_is_within_bounds(expression, random)
        return
    assert message.encode().endswith(b".")


@seeded
@given(EXPRESSIONS, st.randoms())
def test_a_well_formed_expression_rolls_within_its_bounds(text, random):
    check_a_roll_is_within_bounds(parse(text), random)
