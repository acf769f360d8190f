"""The three directions of a recommendation, and choosing one."""

from uxhooks import catalog


def ids_of(result):
    return {key: result[key]["id"] for key in ("style", "palette", "type_pair")}


def test_each_direction_is_the_one_that_was_listed(repo):
    brief = ("recommend", "--industry", "bakery")
    first = repo.ux_json(*brief)
    third = repo.ux_json(*brief, "--direction", "3")
    assert third["directions"] == first["directions"]
    assert [ids_of(first), ids_of(third)] == first["directions"][::2]
    assert len({id_ for each in first["directions"] for id_ in each.values()}) == 9
    assert repo.rows()[-1]["picked_style"] == third["style"]["id"]
    assert third["rationale"][0].startswith(f"Style: {third['style']['id']}")


def test_a_named_style_leaves_one_direction(repo):
    name = catalog.STYLES.get("swiss-grid")["name"]
    refused = repo.ux("recommend", "--must-have", name, "--direction", "2", status=2)
    assert "1 (swiss-grid)" in refused.stderr
