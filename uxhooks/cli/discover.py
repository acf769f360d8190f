"""The `discover` command."""

import typer
from rich.columns import Columns

from uxhooks.base.errors import warn
from uxhooks.cli.brief_options import BriefFile, brief_flags
from uxhooks.cli.design_output import print_understood
from uxhooks.cli.options import JsonFlag
from uxhooks.cli.output import console, is_interactive, print_json, say
from uxhooks.design import discovery
from uxhooks.design.brief import LIST_FIELDS, Answers, brief_from, read_answers
from uxhooks.design.brief_parser import parse_brief
from uxhooks.design.discovery import Question
from uxhooks.design.stacks import detect_stacks
from uxhooks.project import Project, find_project


@brief_flags()
def discover(
    flags: Answers,
    brief_file: BriefFile = None,
    as_json: JsonFlag = False,
) -> None:
    """Write the brief that the other design steps read.

    It asks what is still unanswered. A sentence or a flag changes the answers that it gives, and
    a file replaces them all.
    """
    project = find_project()
    answers = read_answers(brief_file) if brief_file else discovery.saved_answers(project)
    told = discovery.answers_in_sentence(flags.get("sentence"))
    answers = {name: value for name, value in answers.items() if name not in told} | flags
    parsed = parse_brief(brief_from(answers))  # before saving, so that a bad colour is not kept
    if "sentence" in flags:
        print_understood(parsed.understood)
        for warning in parsed.warnings:
            warn(warning)
    detected = ", ".join(entry["id"] for entry in detect_stacks(project.root))
    suggested: Answers = {"stack": detected} if detected else {}
    if is_interactive():
        answers = _interview(project, answers, suggested, may_review=not (flags or brief_file))
    elif not discovery.with_sentence_filled_in(answers)["stack"]:
        answers |= suggested
    answers = discovery.save_answers(project, answers)
    brief = discovery.require_complete(answers)
    for warning in parse_brief(brief).warnings:
        if "sentence" not in flags or warning not in parsed.warnings:
            warn(warning)
    if as_json:
        print_json(discovery.with_sentence_filled_in(answers))
    say("Saved .ux/last-discovery.json. Next: `uxhooks recommend`, or `uxhooks synthesize`.")


def _interview(project: Project, answers: Answers, suggested: Answers, may_review: bool) -> Answers:
    every = discovery.questions()
    asked = discovery.open_questions(answers)
    if not asked and may_review:
        say("The brief is complete. Enter keeps an answer.")
        told = discovery.answers_in_sentence(answers.get("sentence"))
        asked = [each for each in every if each.field not in told or answers.get(each.field)]
        suggested = answers
    elif asked and answers:
        say(f"{'Resuming: ' * may_review}{len(asked)} of {len(every)} questions are left.")
    for question in asked:
        say(f"\n{every.index(question) + 1}/{len(every)}  {question.text}")
        answer = _ask(question, suggested.get(question.field))
        answers = discovery.save_answers(project, {**answers, question.field: answer})
    return answers


def _ask(question: Question, suggested: object) -> str:
    """Ask until the answer is understood, or is given twice."""
    choices = {str(number): choice for number, choice in enumerate(question.choices, 1)}
    if choices:
        menu = [f"{number:>2} {choice}" for number, choice in choices.items()]
        console(stderr=True).print(Columns(menu, padding=(0, 3), equal=True, column_first=True))
    label = "Number or your own words" if question.choices else "Answer"
    label += ", with commas between" if question.field in LIST_FIELDS else ""
    default = ", ".join(map(str, suggested)) if isinstance(suggested, list) else suggested
    default = default or ("none" if question.may_be_none else None)
    while True:
        answer = _expand_numbers(choices, typer.prompt(label, default=default, err=True))
        warnings = parse_brief(brief_from({question.field: answer})).warnings
        if question in discovery.open_questions({question.field: answer}):
            say("This one needs an answer.")
        elif warnings and answer != default:
            say("\n".join([*warnings, "Enter keeps it, or answer again."]))
            default = answer
        else:
            return answer


def _expand_numbers(choices: dict[str, str], typed: str) -> str:
    parts = typed.split() if typed.replace(" ", "").isdigit() else typed.split(",")
    return ", ".join(choices.get(part.strip(), part.strip()) for part in parts)
