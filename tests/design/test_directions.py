"""The three directions of a recommendation, and choosing one."""

from uxhooks import catalog
from uxhooks.design import Brief, recommend


def ids_of(result):
    return {key: result[key]["id"] for key in ("style", "palette", "type_pair")}


def test_each_direction_is_the_one_that_was_listed(repo):
    brief = ("recommend", "--industry", "bakery")
    first = repo.ux_json(*brief)
    third = repo.ux_json(*brief, "--direction", "3")
    assert third["directions"] == first["directions"]
    assert [ids_of(first), ids_of(third)] == first["directions"][::2]
    assert len({id_ for each in first["directions"] for id_ in each.values()}) == 9
    assert third == recommend(Brief(industry="bakery"), direction=3)
    assert repo.rows()[-1]["picked_style"] == third["style"]["id"]
    assert third["rationale"][0].startswith(f"Style: {third['style']['id']}")


def test_a_named_style_leaves_one_direction(repo):
    name = catalog.STYLES.get("swiss-grid")["name"]
    refused = repo.ux("recommend", "--must-have", name, "--direction", "2", status=2)
    assert "1 (swiss-grid)" in refused.stderr


def test_generate_recommends_for_a_sentence_first(repo):
    sentence = "a calm site for a bakery, zorblax"
    expected = recommend(Brief(sentence=sentence), direction=2)

    result = repo.ux_json("generate", sentence, "--direction", "2")

    assert result["picks"]["picked_style"] == expected["style"]["id"]
    assert result["understood"] == expected["understood"]
    assert result["warnings"] == ["In the sentence, this was not understood: zorblax."]
    assert [row["command"] for row in repo.rows()] == ["recommend", "design"]
    assert '"florist": industry florist' in repo.ux("generate", "a", "florist").stderr


def test_a_stray_word_after_generate_keeps_the_recommendation(repo):
    repo.ux("recommend", "a bakery")
    before = repo.read(".ux/last-recommendation.json")

    for stray in (["--format", "tailwind", "shadcn"], ["css/"], ["files"], [" "]):
        assert "names no trade" in repo.ux("generate", *stray, status=2).stderr
    assert "different systems" in repo.ux("generate", "a cafe", "--saved", status=2).stderr
    assert repo.read(".ux/last-recommendation.json") == before
