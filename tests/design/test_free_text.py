"""Free words in a sentence or a flag: what is reported, and what a colour or a comparison does."""

import json
import re
from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uxhooks import catalog
from uxhooks.base.errors import UsageError
from uxhooks.catalog import lexicon, vocabulary
from uxhooks.catalog.entries import main_colors
from uxhooks.cli.generate import generate
from uxhooks.color.hues import hue_name
from uxhooks.design import Brief, recommend
from uxhooks.design.brief_parser import industry_key, parse_brief
from uxhooks.design.colors import is_pastel
from uxhooks.design.free_text.phrases import listed_senses
from uxhooks.design.system.recommended import recommended_system
from uxhooks.design.system.roles import measure_contrast
from uxhooks.project.bans import read_bans


def system_for(**brief):
    return recommended_system(recommend(Brief(**brief)), "test")


def test_each_phrase_is_shown_and_the_rest_is_named(repo):
    sentence = "an elegent resturant in Cairo, anything but playful, by the wharf"
    result = repo.ux_json("recommend", sentence)

    assert [tuple(each.values()) for each in result["understood"]] == [
        ("elegent", "tone", "elegant"),
        ("resturant", "industry", "restaurant"),
        ("Cairo", "region", "arabic"),
        ("playful", "forbidden", "playful"),
    ]
    assert result["warnings"] == [
        'Read "elegent" as "elegant".',
        'Read "resturant" as "restaurant".',
        "In the sentence, this was not understood: wharf.",
    ]
    assert result == recommend(Brief(sentence=sentence))
    assert "wharf" not in repo.ledger_path.read_text()
    assert '"resturant": industry restaurant' in repo.ux("synthesize", *sentence.split()).stdout


def test_customers_and_topics_are_shown_without_a_warning(repo):
    sentence = "a podcast about cheese for restaurants"
    result = recommend(Brief(sentence=sentence))

    assert [(each["text"], each["field"]) for each in result["understood"]] == [
        ("podcast", "industry"),
        ("cheese", "topic"),
        ("restaurants", "audience"),
    ]
    assert result["warnings"] == []
    assert '"cheese": topic farm-shop' in repo.ux("discover", sentence, status=2).stderr


WORDS = """not no but like with for a , . or and - free dark light navy black #0e7c86 #12 Linear
Arabic Thai Egypt bakery kids shop online app website calm warmer gradients boring Inter zorblax
resturant dogs book React ( ) مطعم 東京 🙂 rgb(1,2,3) US called pricing sell too
we clean walk making brass in""".split()  # noqa: SIM905


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=9),
    st.sampled_from(["sentence", "industry", "tone", "must_have", "forbidden", "audience"]),
)
def test_no_word_is_dropped_in_silence(words, field):
    parsed = parse_brief(Brief(**{field: " ".join(words)}))

    told = " ".join([*(each["text"] for each in parsed.understood), *parsed.warnings])
    content = [w for w in words if re.search(r"\w", w) and "cue" not in listed_senses(w)]
    assert [word for word in content if word not in told] == []


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("industry", "Arabic news site"),
        ("audience", "readers in Egypt"),
        ("industry", "dark crypto exchange"),
        ("must_have", "black and red"),
        ("tone", "anything but playful"),
        ("reference_brands", "like Linear but warmer"),
        ("must_have", "our logo is #0E7C86"),
        ("must_have", "rgb(14, 124, 134)"),
        ("industry", "kids' maths game"),
        ("tone", "elegent"),
    ],
)
def test_a_flag_reads_free_words_as_a_sentence_does(field, text):
    flag, sentence = recommend(Brief(**{field: text})), recommend(Brief(sentence=text))

    assert flag["understood"] == sentence["understood"] != []
    assert [flag[key] for key in ("style", "palette")] == [sentence["style"], sentence["palette"]]


def test_a_flag_overrules_the_sentence_and_says_so():
    result = recommend(Brief(sentence="a calm site for a bakery", industry="florist"))

    assert result["industry"]["id"] == "florist"
    assert result["warnings"] == ['"bakery" was not used, because the industry is florist.']


def test_a_flag_settles_a_doubt_about_the_industry():
    assert "garden" in recommend(Brief(sentence="a nursery"))["warnings"][0]
    assert recommend(Brief(sentence="a nursery", industry="childcare"))["warnings"] == []
    settled = recommend(Brief(sentence="hospital cafeteria", industry="cafe"))
    assert settled["warnings"] == []
    assert {"text": "hospital", "field": "topic", "value": "healthcare"} in settled["understood"]


def test_warmer_and_colder_move_opposite_ways():
    warmer, colder = (
        recommend(Brief(sentence=f"like Linear but {w}")) for w in ("warmer", "colder")
    )

    assert warmer["brand_exemplars"][0]["id"] == colder["brand_exemplars"][0]["id"] == "linear"
    assert hue_name(main_colors(warmer["palette"])["primary"]) in ("red", "orange", "yellow")
    assert hue_name(main_colors(colder["palette"])["primary"]) in ("teal", "blue")


@pytest.mark.parametrize(
    "color", ["#0e7c86", "#ffe600", "#0a0a23", "#777777", "#ffffff", "#6366f1"]
)
@pytest.mark.parametrize("sentence", ["a bakery", "a dark crypto exchange", "a nightclub"])
def test_a_given_colour_is_the_primary_that_people_see(sentence, color):
    system = system_for(sentence=sentence, primary=color)

    assert system.colors_in("dark" if system.theme == "dark" else "light")["primary"] == color
    checks = [check for mode in ("light", "dark") for check in measure_contrast(system, mode)]
    assert [check for check in checks if check.ratio < check.minimum] == []


def test_lint_accepts_the_given_colour_once_it_is_saved(repo):
    def rules():
        repo.ux("persist", "save")
        return {each["rule_id"] for each in repo.ux_json("lint", "logo.css")["findings"]}

    repo.write("logo.css", ".logo { color: #0E7C86 }\n")
    repo.ux("recommend", "a bakery")
    assert "off-system-color" in rules()
    repo.ux("recommend", "a bakery, our logo is #0E7C86", "--direction", "2")
    assert rules() <= {"token-as-literal"}


@pytest.mark.parametrize(
    ("sentence", "bans"),
    [
        ("a bakery with no purple gradients please", [("gradients", ("purple",))]),
        ("a gradient-free bakery, and I hate pink", [("gradients", ()), ("hue", ("pink",))]),
        ("a bakery, no gradients on buttons", []),
    ],
)
def test_lint_gets_a_ban_no_wider_than_it_was_written(sentence, bans):
    forbidden = system_for(sentence=sentence).forbidden

    assert [(ban.kind, ban.hues) for ban in read_bans(forbidden)] == bans


def test_every_script_is_covered_or_warned_of():
    for script in set(vocabulary.choices("scripts")) - {"rtl"}:
        result = recommend(Brief(sentence=f"a bank, in {script}"))
        is_warned = any("no type pair covers" in warning for warning in result["warnings"])
        assert (script in result["type_pair"]["scripts"]) is not is_warned


def test_every_industry_has_words_of_its_own_and_a_pattern():
    listed = lexicon.industry_words()

    assert listed.keys() == catalog.INDUSTRIES.by_id.keys()
    for industry, lists in listed.items():
        words = [word for key in ("trades", "goods", "customers") for word in lists.get(key, ())]
        assert lists["pattern"] in catalog.LANDING_PATTERNS.by_id
        assert {word: industry_key(word) for word in words} == dict.fromkeys(words, industry)


def test_no_hint_or_second_meaning_is_out_of_reach():
    for industry, lists in lexicon.industry_words().items():
        for word in lists.get("hints", ()):
            assert industry_key(word) == industry, word
        for word in lists.get("also", ()):
            assert listed_senses(word)["industry"] != industry, word
        for word in set(lists.get("nearest", ())) - set(lists.get("verbs", ())):
            assert listed_senses(word)["industry"] == industry, word


def test_a_result_can_be_changed_without_changing_the_next():
    brief = Brief(sentence="a calm bakery by the wharf")
    first = recommend(brief)
    unchanged = json.dumps(first)
    first["understood"][0]["value"] = "bold"
    first["warnings"].clear()

    assert json.dumps(recommend(brief)) == unchanged


def test_generate_parses_its_sentence_once(repo, monkeypatch):
    monkeypatch.chdir(repo.path)
    parse_brief.cache_clear()
    generate(["a calm bakery"], as_json=True)

    assert parse_brief.cache_info().misses == 1


def test_discover_asks_only_for_what_the_sentence_leaves_out(repo):
    sentence = "a calm Astro site where parents in Japan can book a dentist, like Muji, no purple"
    assert "missing: must_have, success_metric." in repo.ux("discover", sentence, status=2).stderr

    answers = repo.ux_json("discover", "--must-have", "none", "--success-metric", "bookings")
    assert (answers["industry"], answers["tone"]) == ("dental", ["calm"])
    result = repo.ux_json("recommend", "--primary", "teal")
    assert (result["industry"]["id"], main_colors(result["palette"])["primary"]) == (
        "dental",
        "#008080",
    )
    assert "primary" not in json.loads(repo.read(".ux/last-discovery.json"))


@pytest.mark.parametrize(
    ("brief", "cause"),
    [({"sentence": "calm " * 500}, "longer than 2000"), ({"primary": "#12"}, "not an opaque")],
)
def test_bad_input_is_refused_with_its_cause(brief, cause):
    with pytest.raises(UsageError, match=cause):
        recommend(Brief(**brief))


def test_a_sentence_of_catalogue_terms_is_read_as_its_flags_are():
    tones, ui_types = vocabulary.choices("tones"), vocabulary.choices("ui_types")
    for industry, tone, ui_type in zip(catalog.INDUSTRIES.by_id, cycle(tones), cycle(ui_types)):
        sentence = parse_brief(Brief(sentence=f"a {tone} {ui_type} for {industry}"))
        assert (sentence.bucket, sentence.tones, sentence.constraints) == (
            (industry, ui_type),
            [tone],
            [],
        )


def test_one_of_the_colours_named_is_the_primary():
    result = recommend(Brief(sentence="dark crypto exchange dashboard, black and red"))

    assert hue_name(main_colors(result["palette"])["primary"]) in ("red", "neutral")
    assert result["warnings"] == []


def test_a_blank_sentence_is_no_brief(repo):
    assert "there is no brief yet" in repo.ux("recommend", " ", status=2).stderr


@pytest.mark.parametrize(
    ("more", "hue"),
    [("", "pink"), (", no pink", "green"), (" blue", "blue"), (" pink and green", "pink")],
)
def test_pastel_in_a_sentence_gives_pastel_fills(more, hue):
    colors = main_colors(recommend(Brief(sentence=f"skincare shop, pastel{more}"))["palette"])

    assert hue_name(colors["primary"]) == hue
    assert is_pastel(colors["primary"])
    assert is_pastel(colors["accent"])
