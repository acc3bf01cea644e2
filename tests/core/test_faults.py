import pytest

from tabletop_rules import Fault, SetupError
from tabletop_rules.core.faults import Checker, find_choice, set_frozen, split, unknown

RULES = ("cannot_win", "Wins")
BAD_NAME = "at: must be text of 1 to 200 characters, not"
BAD_ID = "must be 1 to 200 characters with a letter or digit, not"
LONG, SHORTENED = "x" * 201, f'"{"x" * 57}..."'
LIGATURE = "\N{LATIN SMALL LIGATURE FFI}"


def echo(where, value):
    return f"{where}={value}"


def checked(method, *arguments):
    """What a method of a new checker gives for the path "at", and then its faults."""
    check = Checker()
    result = getattr(check, method)("at", *arguments)
    result = list(result) if method in ("each", "records") else result
    return [result, *map(str, check.faults)]


@pytest.mark.parametrize(
    ("call", "clean"),
    [
        (("number", 10**15, 1), 10**15),
        (("flag", True), True),
        (("flag", False), False),
        (("choice", " wins", RULES, "a rule"), "Wins"),
        (("name", " Cafe\u0301 \n Ｘ "), "Café Ｘ"),
        (("name", "x" * 200), "x" * 200),
        (("id", "John's Fort"), "johns-fort"),
        (("id", "x" * 200), "x" * 200),
        (("named", " Old  Fort", ""), ("Old Fort", "old-fort")),
        (("named", "Old Fort", "F 1"), ("Old Fort", "f-1")),
        (("known", "Old Fort", ["old-fort"], "a place"), "old-fort"),
        (("each", ["b", "a"], 2), [("at[0]", "b"), ("at[1]", "a")]),
        (("each", {2, 10}, 2), [("at[0]", 10), ("at[1]", 2)]),
        (("records", [1], int, 1), [("at[0]", 1)]),
        (("ids", "A,b  C, d", 4), ("a", "b", "c", "d")),
        (("ids", ["Old Fort"], 1), ("old-fort",)),
        (("by_seat", ["a", "b"], echo, "-"), ("at[0]=a", "at[1]=b")),
        (("by_seat", {2: "c", 0: "a"}, echo, "-"), ("at[0]=a", "-", "at[2]=c")),
        (("by_seat", {99: "z"}, echo, "-"), (*"-" * 99, "at[99]=z")),
        (("by_seat", {}, echo, "-"), ()),
        (("seated", [5], 3, 0), (5, 0, 0)),
        (("seated", [5, 6], 2, 0), (5, 6)),
    ],
)
def test_a_sound_value_comes_back_clean(call, clean):
    assert checked(*call) == [clean]


@pytest.mark.parametrize(
    ("call", "harmless", "fault"),
    [
        (("number", 5, 2, 4), 2, "at: must be a whole number from 2 to 4, not 5"),
        (("flag", "false"), False, 'at: must be true or false, not "false"'),
        (("flag", 1), False, "at: must be true or false, not 1"),
        (("choice", 3, ("a", "b"), "a rule"), "a", 'at: 3 is not a rule; choose "a" or "b"'),
        (("name", 3), "", f"{BAD_NAME} 3"),
        (("name", " "), "", f'{BAD_NAME} " "'),
        (("name", LONG), "", f"{BAD_NAME} {SHORTENED}"),
        (("name", "a\x1b"), "a\x1b", r'at: "a\x1b" holds a control character'),
        (("name", "\ud800"), "\ud800", r'at: "\ud800" holds a control character'),
        (("id", 3), "", f"at: {BAD_ID} 3"),
        (("id", "?"), "", f'at: {BAD_ID} "?"'),
        (("id", LONG), "", f"at: {BAD_ID} {SHORTENED}"),
        (("id", LIGATURE * 67), "ffi" * 67, f'at: {BAD_ID} "{LIGATURE * 57}..."'),
        (("named", "?", ""), ("?", ""), f'at.name: {BAD_ID} "?"'),
        (("named", "Fort", None), ("Fort", ""), f"at.id: {BAD_ID} null"),
        (("named", 3, ""), ("", ""), "at.name: must be text of 1 to 200 characters, not 3"),
        (("known", "Zoo", ["a"], "a place"), "zoo", 'at: "Zoo" is not a place; choose "a"'),
        (("known", 3, ["a"], "a place"), "", f"at: {BAD_ID} 3"),
        (("each", "ab", 2), [], 'at: must be a list, not "ab"'),
        (("each", b"ab", 2), [], "at: must be a list, not a value of type bytes"),
        (("each", {}, 2), [], "at: must be a list, not a table"),
        (("each", range(1001), 1000), [], "at: must have at most 1,000 entries"),
        (("each", range(10**30), 2), [], "at: must have at most 2 entries"),
        (("records", ["a", 1], int, 2), [("at[1]", 1)], 'at[0]: must be of type int, not "a"'),
        (("records", [1, 2], int, 1), [], "at: must have at most 1 entries"),
        (("ids", "a b c", 2), (), "at: must have at most 2 entries"),
        (("ids", ["a", 3], 2), ("a", ""), f"at[1]: {BAD_ID} 3"),
        (("by_seat", [0] * 101, echo, 0), (), "at: must have at most 100 entries"),
        (("by_seat", {"0": 1}, echo, 0), (), 'at: must have seat numbers as keys, not "0"'),
        (("by_seat", {-1: 1}, echo, 0), (), "at: must have seat numbers as keys, not -1"),
        (("by_seat", {100: 1}, echo, 0), (), "at: must have seat numbers as keys, not 100"),
        (("seated", [5, 6, 7], 2, 0), (5, 6), "at: names seat 2, but the seats are 0 to 1"),
    ],
)
def test_a_fault_is_noted_and_checking_can_go_on(call, harmless, fault):
    assert checked(*call) == [harmless, fault]


def test_all_faults_are_raised_together_at_the_end_of_the_block():
    def two_faults():
        with Checker() as check:
            check.fault("a", "one")
            check.fault("b", "two")

    with pytest.raises(SetupError) as caught:
        two_faults()
    assert caught.value.faults == (Fault("a", "one"), Fault("b", "two"))


def test_faults_do_not_hide_another_error():
    def fault_and_bug():
        with Checker() as check:
            check.fault("a", "one")
            raise KeyError

    with pytest.raises(KeyError):
        fault_and_bug()


def test_checking_ends_at_the_hundredth_fault():
    check = Checker()
    with pytest.raises(SetupError) as caught:
        check.ids("at", [None] * 500, 500)
    assert [fault.where for fault in caught.value.faults] == [f"at[{n}]" for n in range(100)]


def test_a_path_is_sound_until_a_fault_lies_under_it():
    check = Checker()
    check.fault("cities[0].cost", "is odd")
    assert check.sound("travel", "cities[1]")
    assert not check.sound("travel", "cities")


def test_a_repeated_id_points_to_its_first_place():
    check = Checker()
    check.distinct([("a", "x"), ("b", "y"), ("c", "x"), ("d", ""), ("e", ""), ("f", "x")])
    assert check.faults == [Fault(where, '"x" is already at a') for where in "cf"]


def test_only_text_is_split():
    assert split("2C 3D,KS") == ["2C", "3D", "KS"]
    assert split(("2C 3D",)) == ("2C 3D",)


def test_a_frozen_value_takes_its_clean_fields():
    fault = Fault("a", "b")
    set_frozen(fault, where="c", why="d")
    assert fault == Fault("c", "d")


@pytest.mark.parametrize("typed", ["cannot_win", "Cannot Win", " CANNOT-WIN ", "cannotwin"])
def test_a_choice_is_found_in_any_case_and_spacing(typed):
    assert find_choice(typed, iter(RULES)) == "cannot_win"


def test_the_exact_spelling_of_a_choice_comes_first():
    assert find_choice("a-b", ["ab", "a-b"]) == "a-b"


def test_no_choice_is_found_for_other_or_overlong_text():
    assert find_choice("wins".ljust(200), RULES) == "Wins"
    assert [find_choice(value, RULES) for value in ("win", 3, "wins".ljust(201))] == [None] * 3


def test_a_near_miss_gets_the_nearest_choice():
    why = unknown("PENNANG", ["perak", "pahang", "penang"], "a state")
    assert why == '"PENNANG" is not a state; did you mean "penang"?'


def test_a_near_miss_is_found_in_a_vast_set():
    towns = [*(f"town-{n}" for n in range(300)), "kuala-lumpur"]
    assert unknown("kuala-lumper", towns, "a City").endswith('did you mean "kuala-lumpur"?')


def test_a_small_set_is_searched_even_if_no_letter_pair_matches():
    choices = [*(f"z{n}" for n in range(15)), "a.b.c"]
    assert unknown("abc", choices, "it").endswith('did you mean "a.b.c"?')


@pytest.mark.parametrize("typed", ["ab", "xab", "abx"])
def test_one_shared_letter_pair_anywhere_finds_a_choice_in_a_large_set(typed):
    choices = [*(f"b{n}a{n}x" for n in range(20)), "-ab"]
    assert unknown(typed, choices, "it").endswith('did you mean "-ab"?')


def test_up_to_sixteen_choices_are_listed():
    letters = list("abcdefghijklmnopq")
    assert unknown(None, letters[:16], "it").endswith('"n", "o" or "p"')
    assert unknown(None, letters, "it") == unknown(None, [], "it") == "null is not it"
