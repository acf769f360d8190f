"""What the score promises."""

from hypothesis import given
from hypothesis import strategies as st

from uxhooks.decisions.fold import CLEAN_SCORE
from uxhooks.lint.diagnostic import SEVERITIES, FileResult, Finding
from uxhooks.lint.score import HELPER_SIZE, score


def finding(rule_id, kind="tell", severity="medium"):
    blank = Finding._make([""] * len(Finding._fields))
    return blank._replace(rule_id=rule_id, kind=kind, severity=severity)


def page(*findings, size=40):
    return FileResult("a.html", size, findings)


findings = st.builds(
    lambda number, kind, severity: finding(f"{kind}-{number}", kind, severity),
    st.integers(0, 5),
    st.sampled_from(["residue", "tell", "defect", "quality"]),
    st.sampled_from(SEVERITIES),
)
pages = st.builds(
    lambda found, size: page(*found, size=size), st.lists(findings, max_size=4), st.integers(0, 99)
)
sites = st.lists(pages, max_size=4)


def test_only_an_interface_without_findings_scores_100():
    assert score([]) == score([page()]) == 100
    assert score([page(finding("a", "quality", "low")), *[page()] * 999]) == 99


def test_one_blocking_fault_is_unclean_and_two_tells_are_not():
    assert score([page(finding("a", "defect", "high"), size=1)]) < CLEAN_SCORE
    assert score([page(finding("a"), finding("b"))]) >= CLEAN_SCORE


def test_one_fault_costs_less_on_a_long_page_than_several_do():
    fault = finding("image-name", "defect", "high")
    assert score([page(fault, size=200)]) == 97
    assert score([page(*[fault] * 10, size=200)]) == score([page(*[fault] * 99, size=200)]) == 78


def test_a_minor_fault_does_not_cost_as_much_as_a_serious_one_of_its_rule():
    minor, serious = (finding("text-contrast", "defect", each) for each in ("medium", "high"))
    assert score([page(serious), *[page(minor)] * 9]) > score([page(serious)] * 10) + 5


def test_error_pages_without_a_language_leave_even_the_smallest_app_clean():
    error_pages = [page(finding("html-lang", "defect", "high"), size=12)] * 4
    assert score(error_pages) == 88
    assert score([*error_pages, *[page()] * 5]) == 97


def test_it_counts_different_tells_and_not_findings():
    assert score([page(*[finding("a")] * 30)]) == score([page(finding("a"))])
    assert score([page(finding("a"), finding("b"))]) < score([page(finding("a"))])


def test_one_page_of_slop_marks_a_site_of_twenty():
    assert score([page(*map(finding, "abcdef")), *[page()] * 19]) < CLEAN_SCORE


def test_a_product_with_a_few_tells_and_faults_is_clean():
    faulty = [page(finding(f"fault-{number}", "defect", "high")) for number in range(10)]
    assert score([*map(page, map(finding, "abc")), *faulty, *[page()] * 20]) >= CLEAN_SCORE


def test_size_does_not_hide_a_builders_default_title():
    shell = page(finding("builder-residue", "residue", "high"))
    assert score([shell, *[page()] * 300]) == score([shell]) < CLEAN_SCORE


def test_a_large_interface_with_scattered_faults_is_clean():
    faulty = [page(finding(str(number), "defect", "high")) for number in range(15)]
    assert score(faulty + [page()] * 300) >= CLEAN_SCORE


@given(sites, st.integers(0, HELPER_SIZE - 1))
def test_clean_helper_files_change_nothing(site, size):
    assert score(site + [page(size=size)] * 200) == score(site)


@given(sites)
def test_more_of_the_same_changes_nothing(site):
    site = [*site, page()]
    assert score(site * 8) == score(site)


@given(sites, pages, findings)
def test_a_finding_never_raises_it(site, last, extra):
    worse = last._replace(findings=(*last.findings, extra))
    assert 0 <= score([*site, worse]) <= score([*site, last])
