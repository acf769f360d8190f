"""Wording that could stand on any product's page.

Each table maps a word that must be present to its pattern, so that few patterns are compiled.
"""

from uxhooks.lint.reference import word_set

_YOUR_WORK = (
    r"(?:\w+ )?(?:business|workflow|productivity|career|brand|life|future|experience|success"
    r"|growth|vision|ideas|presence|game|journey|team|learning|operations|marketing|sales)s?"
)

STOCK_COPY = {
    "unlock": r"unlock (?:the (?:full |true )?(?:power|potential|future|secrets)"
    r"|your (?:\w+(?:'s)? )?(?:full |true )?potential)",
    "unleash": r"unleash (?:the|your) (?:\w+ )?(?:power|potential|creativity)",
    "harness": r"harness(?:es|ing)? the (?:full )?power of",
    "level": r"to the next level(?! of| up| down)",
    "heights": r"to new heights",
    "transform": rf"(?:ready to )?transform(?:ing)? (?:your {_YOUR_WORK}|the way (?:you|we|teams))"
    r"|ready to transform your \w+",
    "elevate": r"(?:ready to )?elevate your"
    r"(?! (?:legs?|feet|foot|head|arms?|heart|privileges)\b) \w+",
    "supercharge": r"supercharge your \w+",
    "revolutioni": r"revolutioni[sz](?:e|es|ing) (?:your|the way|how)",
    "streamline": r"streamline your (?:\w+ )?"
    r"(?:workflow|business|operations|practice|process)(?:e?s)?",
    "everything": r"everything you need to (?:succeed|grow|scale|thrive|build|launch|ship|excel)"
    r"|everything you need,? (?:and )?(?:nothing you don't|(?:all )?in one place)"
    r"|(?<![a-z]\s)everything you need(?=[\s.!]*\Z)",
    "all-in-one": r"(?:the|your) all-in-one (?:\w+ )?(?:platform|solution)",
    "future": r"(?:welcome to|experience|step into|embrace|discover) the future(?: of)?"
    r"|(?<![a-z]\s)(?:build|shape|power)(?:ing)? the future(?: of)?"
    r"|the future of (?:\w+ ){1,3}(?:is|starts) (?:here|now)",
    "paced": r"in today's fast-paced",
    "today": r"in today's (?:digital|competitive|modern) (?:world|age|landscape)",
    "evolving": r"ever-evolving (?:\w+ )?(?:world|landscape)",
    "goodbye": r"say goodbye to",
    "further": r"look no further",
    "never": r"like never before",
    "journey": r"(?:start|begin|embark on) your (?:\w+ )?journey (?:today|now|with us)"
    r"|ready to (?:start|begin) your (?:\w+ )?journey|embark on a journey",
    "meets": r"where (?:innovation|technology|creativity|luxury|design|style|quality) meets",
    "word": r"don't (?:just )?take our word for it",
    "smarter": r"smarter,? not harder",
    "modern": r"(?:built|designed|made) for (?:the )?modern (?:teams|businesses|era|world)",
    "one-stop": r"your one-stop (?:shop|solution|destination|platform)",
    "difference": r"experience the (?:\w+ )?difference",
    "reality": r"(?:turn|transform)(?:s|ing)? (?:your )?(?:ideas?|visions?|dreams?) into reality",
    "vision": r"bring(?:ing)? your vision to life",
    "amazing": r"(?:build|create) something amazing",
    "ahead": r"stay ahead of the (?:curve|competition)",
    "covered": r"we(?:'ve| have) got you covered",
    "ready": r"ready to get started\?",
}

# Each counts once, in any of its forms.
BUZZWORDS = {
    "seamless": r"seamless(?:ly)?",
    "effortless": r"effortless(?:ly)?",
    "edge": r"(?:cutting|bleeding|leading)[\s-]edge",
    "-art": r"state-of-the-art",
    "next-gen": r"next-gen(?:eration)?",
    "-class": r"(?:world|best-in)-class",
    "-leading": r"(?:industry|market)-leading",
    "-grade": r"(?:enterprise|bank|military)-grade",
    "game-chang": r"game-chang(?:er|ing)",
    "revolution": r"revolution(?:ary|i[sz](?:e[sd]?|ing))",
    "innovative": r"innovative",
    "groundbreaking": r"groundbreaking",
    "transformative": r"transformative",
    "empower": r"empower(?:s|ed|ing)?",
    "leverag": r"leverag(?:es|ing)|leverage (?:the|our|your)",
    "synerg": r"synerg(?:y|ies|istic)",
    "holistic": r"holistic",
    "streamlin": r"streamlin(?:e[sd]?|ing)",
    "supercharg": r"supercharg(?:e[sd]?|ing)",
    "unleash": r"unleash(?:e[sd]|ing)?",
    "elevate": r"elevates?",
    "unparalleled": r"unparalleled",
    "unmatched": r"unmatched",
    "unprecedented": r"unprecedented",
    "frictionless": r"frictionless",
    "future-proof": r"future-proof",
    "fast": r"(?:lightning|blazing(?:ly)?)[\s-]fast",
    "ai-": r"ai-(?:powered|driven)",
    "actionable": r"actionable insights",
    "robust": r"robust",
    "scalable": r"scalable",
    "intuitive": r"intuitive",
    "stunning": r"stunning",
    "all-in-one": r"all-in-one",
}

# Names that are always placeholders.
DUMMY_NAMES = {
    "doe": r"(?:john|jane) doe",
    "acme": r"acme,? (?:inc|corp(?:oration)?|co|ltd|llc)",
    "techcorp": r"techcorp",
}
# Names that are often given to invented customers. Real people have them too, so one alone
# proves nothing.
STOCK_NAMES = {
    surname: rf"(?:{first_names}) {surname}"
    for surname, first_names in {
        "johnson": "sarah|alex|michael|mike|marcus|emily|alice",
        "chen": "sarah|michael|mike|alex|david|emily|marcus|lisa|james",
        "rodriguez": "emily|elena|maria|michael|marcus|alex|david|emma",
        "smith": "john|jane|bob",
        "thompson": "alex|david|lisa|emma|sarah|mark",
        "williams": "sarah|jessica|marcus",
        "wilson": "james|emma|david|sarah",
        "davis": "emily|emma",
        "kim": "david|sarah",
        "park": "david|lisa",
        "patel": "priya|aisha",
        "sharma": "priya|rahul",
        "morgan": "alex",
        "rivera": "alex",
        "mitchell": "sarah",
    }.items()
} | {
    "tech": r"(?-i:Tech(?:Start|Flow|Vision)|InnovateTech)",
    "innovate": r"(?-i:Innovate(?:Co|Corp|Labs?))",
    "xyz": r"startupxyz|xyz (?:corp|company|inc)",
}

# Job titles that are typical of invented testimonials.
JOB_TITLE = r"(?i)\b(?:c[etmfo]o|founder|director|manager|head of|vp)\b"

_AUDIENCE = (
    r"(?:(?:happy|satisfied|active|other|successful|leading) )?(?:users|customers|clients|teams"
    r"|companies|businesses|developers|professionals|students|learners|creators|people|brands"
    r"|members|founders|marketers|organi[sz]ations|job seekers|subscribers|others"
    r"|merchants|shoppers|readers|designers|freelancers|entrepreneurs|families|travell?ers)"
)
# An exact figure is as easily typed as a round one, so only a source tells them apart.
_COUNT = r"\d{1,3}(?:[,.]\d{3})+|\d{3,9}"
_MANY = r"(?:the )?(?:(?:tens|hundreds) of )?(?:hundreds|thousands|millions)|countless"
_CROWD = (
    r"(?:(?:over|more than|nearly) )?"
    rf"(?:(?:{_COUNT})\+?|\d\d\+|\d{{1,3}}(?:\.\d)?[km]\+?|{_MANY})"
)
AUDIENCE_CLAIMS = {
    "ed by": rf"(?:trusted|loved|used) by {_CROWD} (?:of )?{_AUDIENCE}"
    rf"|(?:trusted|loved) by {_CROWD}(?![.,]\d)",
    "join ": rf"join {_CROWD} (?:of )?(?:\w+ )?{_AUDIENCE}|join {_CROWD} (?:of|who)",
}
FIGURE_CLAIMS = {
    "+ ": rf"(?:{_COUNT})\+ {_AUDIENCE}",
    "happy ": rf"(?:{_COUNT}) (?=happy){_AUDIENCE}",
    "satisfied ": rf"(?:{_COUNT}) (?=satisfied){_AUDIENCE}",
    "k+ ": rf"\d{{1,3}}k\+ {_AUDIENCE}",
    "m+ ": rf"\d{{1,3}}m\+ {_AUDIENCE}",
    "% ": r"9\d(?:\.\d+)?% (?:uptime|accura(?:cy|te))"
    r"|9\d(?:\.\d)?% (?:(?:customer|client|user) )?(?:satisfaction|success rate)",
    "0x ": r"10{1,2}x (?:faster|more|better|your|productivity|growth)",
}
# A figure with one of these beside it can be checked, or is a term of sale.
SOURCE_CUE = r"(?i)\b(?:sla|according to|source[sd]?|survey|study|benchmarks?|measured|as of)\b"

_IT_IS = r"(?:it|this|that|we|they)(?:'s|'re| is| are)"
_SOME_WORDS = r"[^.!?;:,\u2014\u2013]{2,60}"
_TURN = r"(?:[.,;:\u2014\u2013]| -)\s*"
NOT_X_BUT_Y = {
    "not": rf"(?:not (?:just|only|merely|simply|another)|{_IT_IS} not (?:about|an?)) "
    rf"{_SOME_WORDS}{_TURN}{_IT_IS}|not just {_SOME_WORDS}(?:,? but|[.\u2014]\s*an?)"
    r"|(?<![\w,]\s)not an? [\w-]+(?:, but|[.\u2014])\s*an? [\w-]+(?=[.!]|\s*\Z)",
    "isn": rf"isn't (?:just|only|merely|about|another) {_SOME_WORDS}{_TURN}{_IT_IS}"
    rf"|isn't an? [\w-]+{_TURN}it's an? [\w-]+",
    "aren": rf"aren't (?:just|only|merely) {_SOME_WORDS}{_TURN}{_IT_IS}",
    "don": rf"(?:we|it) do(?:es)?n't just {_SOME_WORDS}{_TURN}(?:we|it)",
    "doesn": rf"doesn't just {_SOME_WORDS}{_TURN}it",
    "more": r"more than just an? \w+",
}

MADE_WITH = {
    f"{verb} with": f"(?:hand)?{verb} with"
    for verb in ("made", "built", "crafted", "designed", "created", "developed", "coded")
}
HEARTS = "❤♥♡💙💚💛💜🧡🖤🤍💖💗💕"

# Vague labels that many good pages use once.
PLAIN_ACTIONS = frozenset(
    ("get started", "learn more", "discover more", "explore more", "explore now", "start now")
)
PUSHY_ACTION = (
    r"get started (?:now|today)|(?:start|begin) (?:your|the) (?:\w+ )?journey(?: now| today)?"
    r"|join the (?:revolution|future|movement)|unlock (?:your potential|the power)"
    r"|experience the (?:future|magic|difference)|transform your \w+(?: now| today)?"
)

SPARKLE_ICONS = word_set(
    "sparkle sparkles sparkling auto-awesome wand-sparkles wand-magic-sparkles"
)
