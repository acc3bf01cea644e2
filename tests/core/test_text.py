import pytest

from tabletop_rules.core import text


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("  Play\tKS\r\n", ["play", "ks"]),
        ("\ufeffplay\u00a0K\u200b♠\ufe0f", ["play", "k♠"]),
        ("ＰＬＡＹ Straße", ["play", "strasse"]),
        ("\N{DOUBLE-STRUCK CAPITAL H} \u01f0", ["h", "\u01f0"]),
        ("x" * 400, ["x" * 400]),
        ("x" * 401, []),
        (b"play", []),
    ],
)
def test_words_are_read_as_people_type_them(typed, words):
    assert text.words(typed) == words


@pytest.mark.parametrize("gap", [" ", "_", " - ", "\u2010", "\u2013", "\u2015"])
def test_any_gap_folds_to_one_hyphen(gap):
    assert text.folded(f"{gap}Xi{gap}An!{gap}") == "xi-an!"


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("St. John's  Fort (2)", "st-johns-fort-2"),
        ("Xi\u2019an", "xian"),
        ("Cafe\u0301", "café"),
        ("吉隆坡", "吉隆坡"),
        ("கோலாலம்பூர்", "கோலாலம்பூர்"),
        ("?!", ""),
    ],
)
def test_an_id_keeps_the_letters_and_digits_of_any_script(name, id):
    assert text.id_from(name) == id


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("taxi-200", "taxi-200"),
        ("Taxi", "taxi"),
        ("taxi 200", "taxi-200"),
        ("-taxi--200", "taxi-200"),
        ("ｔａｘｉ", "taxi"),
        ("200", "200"),
        ("x" * 400, "x" * 400),
        ("x" * 401, None),
        ("St. John's Day!", "st-johns-day"),
        ("taxi\0", None),
        ("-", None),
        ("", None),
        (200, None),
    ],
)
def test_an_id_is_read_in_any_case_and_spacing(typed, id):
    assert text.read_id(typed) == id


def test_a_number_is_up_to_fifteen_plain_digits():
    assert [text.read_number(n) for n in ("0", "-12", "9" * 15)] == [0, -12, 10**15 - 1]
    for typed in ("", "-", "+1", "1.0", "1_0", "²", "1\n", "1" * 16):
        assert text.read_number(typed) is None


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("Café", '"Café"'),
        ("a\x1b[2J\n\u202e", r'"a\x1b[2J\n\u202e"'),
        ("x" * 60, f'"{"x" * 60}"'),
        ("x" * 61, f'"{"x" * 57}..."'),
        (True, "true"),
        (False, "false"),
        (None, "null"),
        (10**20 - 1, "9" * 20),
        (10**20, "a huge number"),
        (-(10**20), "a huge number"),
        (1e30, "1e+30"),
        ([1], "a list"),
        ((), "a list"),
        ({}, "a table"),
        (b"", "a value of type bytes"),
    ],
)
def test_any_value_is_shown_briefly_and_harmlessly(value, shown):
    assert text.shown(value) == shown


def test_a_list_reads_as_english():
    lists = [text.listed(range(n)) for n in range(4)]
    assert lists == ["nothing", "0", "0 and 1", "0, 1 and 2"]
    assert text.listed("ab", "or") == "a or b"


def test_only_one_is_singular():
    assert [text.counted(n, "card") for n in range(3)] == ["0 cards", "1 card", "2 cards"]
