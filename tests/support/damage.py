"""Random damage to a text, for the fuzz tests."""

import os

ROUNDS = int(os.environ.get("UXHOOKS_FUZZ_ROUNDS", "150"))
DEBRIS = [
    *"<>{}()[]\"'`/\\&;:@#$=\n\r\0\ufffc🐟",
    *("</", "/>", "<!--", "{{", "}}", "{%", "%}", "{#", "${", "/*", "//", "&#x110000;", "\\u{"),
    *("{:else}", "{/if}", " v-else ", "@endif", ".map(", "=>", "...", "styled.a`", "cn(", "css({"),
    *("<%", "<% end %>", "<?php ", "?>", "@{", "@if (", "@*", "@:", "```", " + ", '"""'),
]


def damaged(text, chance):
    for _ in range(chance.randint(1, 5)):
        at = chance.randrange(len(text) + 1)
        other = chance.randrange(len(text) + 1)
        filler = chance.choice(["", chance.choice(DEBRIS), text[other : other + 40]])
        text = text[:at] + filler + text[at + chance.choice([0, 0, 1, 8]) :]
    return text[: chance.randrange(len(text) + 1)] if chance.random() < 0.2 else text
