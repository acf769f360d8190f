"""Placeholder text, images and contact details, and what site builders leave in a project."""

from uxhooks.lint.reference import word_set

# The opening of the passage, and the sentences that generators lift from further in.
LOREM = {
    "lorem": r"lorem,? ipsum,? (?:dolor(?:,? sit,? amet)?|is simply dummy|sit|amet)"
    r"|(?<![^\s>])lorem ipsum(?=[\s\d.…!]*\Z)"
    r"|lorem ipsum (?:placeholder |dummy )?(?:text|content|title|description)(?! gen| is)",
    "dolor": r"dolor sit,? amet|duis aute irure dolor|dolore magna aliqua",
    "adipi": r"consectetuer adipiscing|consectetur,? adipi(?:scing|sicing)",
    "veniam": r"ut enim ad minim veniam",
    "excepteur": r"excepteur sint occaecat",
    "perspiciatis": r"sed ut perspiciatis unde",
    "accusamus": r"at vero eos et accusamus",
    "voluptatem": r"nemo enim ipsam voluptatem",
    "habitant": r"pellentesque habitant morbi",
}

LOREM_BY_NAME = r"(?i)ipsum$|ipsum\s.*(?:text|content|title|description)$"

# Words of the generators' shuffled filler that are rare or unknown in real Latin.
LIPSUM_WORDS = word_set("""
    adipiscing aliquet blandit condimentum congue dapibus eget eleifend elit euismod facilisis
    faucibus feugiat fringilla hendrerit imperdiet lacinia laoreet lobortis lorem malesuada mauris
    nibh nisl pellentesque pharetra phasellus porttitor rhoncus scelerisque sollicitudin
    suspendisse tincidunt tristique ullamcorper ultricies venenatis vestibulum vulputate
""")

# Pages that use dummy text on purpose, to show typography.
SPECIMEN_PAGE = r"style-?guide|specimen|kitchen-?sink|lorem"

IMAGE_HOSTS = (
    *("placeholder.com", "placeholder.pics", "placehold.co", "placehold.it", "placehold.jp"),
    *("placekitten.com", "placecats.com", "placedog.net", "placebear.com", "placeimg.com"),
    *("picsum.photos", "unsplash.it", "lorempixel.com", "loremflickr.com", "dummyimage.com"),
    *("fakeimg.pl", "baconmockup.com", "pravatar.cc", "randomuser.me/api/portraits"),
    *("source.unsplash.com/random", "thispersondoesnotexist.com"),
)
# The grey files of v0 and Lovable, and a route that exists only in chat previews.
IMAGE_FILE = (
    r"(?:^|/)placeholder(?:[-_](?:user|logo|image|photo|[\dx]+))?\.(?:svg|png|jpe?g|webp)(?:$|\?)"
    r"|^/api/placeholder/\d"
)

_SLOTS = (
    r"(?:company|business|brand|product|client|organi[sz]ation|website|site|app|agency) name"
    r"|(?:company|business) (?:address|email|phone)|contact (?:email|information)"
)
_PARTS = (
    r"(?:text|content|title|subtitle|headline|heading|tagline|slogan|description|logo|image|copy)"
)
# Wording that can only be an instruction to the author.
UNFILLED = {
    "[": rf"\[(?:insert|your|add your|enter your) [^\[\]\n]{{2,60}}\]|\[(?:{_SLOTS})\]"
    r"|\[placeholder(?:\s[^\[\]\n]{0,60})?\]|\[[^\[\]\n]{2,40} here\]",
    " here": rf"(?<![a-z]\s)your (?:(?:\w+ )?{_PARTS}|(?:company|brand) name) (?:goes )?here"
    rf"|{_PARTS} goes here|insert (?:\w+ )?{_PARTS} here",
    "your": r"(?-i:Your(?:Company|Brand|Logo|Business|Startup)(?:Name)?)(?![.@-]\w)"
    r"|(?-i:Your Company,? (?:Inc|LLC|Ltd))",
    "your company": r"(?-i:(?:Welcome to|At) Your Company(?: Name)?(?=\s*(?:[,.!]|\Z))"
    r"|Your Company(?: Name)?(?= (?:is (?:an?|the)|was founded|helps|offers|provides) ))",
}
# Wording that is filler as a name, and fine as a form's label or in a sentence.
PLACEHOLDER_NAME = {
    "your": r"(?-i:(?:Your|YOUR) (?:Company|COMPANY|Brand|BRAND|Business|Name|Website|Logo|LOGO)"
    r"(?: Name| NAME)?)",
    "company": r"(?-i:Company Name)",
}
WHOLE_NAME = r"(?i)your \w+(?: name)?(?: logo)?[.!]?"
COPYRIGHT_PREFIX = r"(?i)(?:©|&copy;|\(c\)|copyright)[\s\d\ufffc,.\u2013-]*(?:by\s+)?\Z"
ADVERTISING_WORDS = (
    "sponsor",
    "advertis",
    "white label",
    "white-label",
    "personalis",
    "personaliz",
)
# A text that explains placeholders may show one.
ABOUT_PLACEHOLDERS = (
    r"(?i)\b(?:replace[sd]?|placeholders|templates?|variables?|tokens?|merge|such as|example"
    r"|e\.g|format|(?-i:Use|Type))\b"
)

CONTACT = {
    "@": r"[\w.+-]{1,64}@(?:example\.(?:com|org|net)|your-?(?:company|domain|site|website|brand"
    r"|business|email)\.\w+|(?:company|domain)\.com)|your[._]?(?:e?mail|name)@[\w.]+\w",
    "555": r"(?:\+?1[\s.-]?)?(?:\(555\)\s?|555[\s.-])\d{3}[\s.-]\d{4}"
    r"|(?:\+?1[\s.-]?)?(?:\(\d{3}\)\s?|\d{3}[\s.-])555[\s.-](?:01\d\d|1234|5555)|\+1555\d{7}"
    r"|(?<![\d)][\s.-])555-(?:01\d\d|1234)",
    "456": r"(?:\+?1[\s.-]?)?(?:\(123\)\s?|123[\s.-])456[\s.-]7890"
    r"|\+\d{0,3}[\s.-]?\(?123\)?[\s.-]?456[\s.-]?789?0?",
    "234": r"\+1[\s.-]?\(?234\)?[\s.-]?567[\s.-]?890\d?",
    "98765": r"\+91[\s-]?98765[\s-]?43210",
    "123": r"1234? (?:main|any|your|fake|example|sample|business|innovation|tech|design|creative"
    r"|startup|company) (?:st|street|ave|avenue|rd|road|drive|dr|lane|blvd|way)",
    "anytown": r"anytown",
}
EXAMPLE_PREFIX = r"(?i)\b(?:e\.?g\b|ex\b|example\b(?!\.)|like|such as|format|demo|try|enter|use)"

# What project generators and editors write.
DEFAULT_TITLE = (
    r"(?:document|untitled(?: document| page)?|title|page title|new page|my (?:app|website|site)"
    r"|react app|create (?:next|t3) app|(?:vite|vue|svelte|solid|nuxt|next\.js) app|astro basics"
    r"|vite \+ [\w+ ]+|vite[ -](?:react[ -]typescript[ -]starter|project)|new remix app"
    r"|new react router app|tanstack (?:start starter|app)|create tanstack app.*|webpack app)"
)
DEFAULT_DESCRIPTION = (
    r"generated by create[ -](?:next|t3)[ -]app|web site created using create-[\w-]+"
    r"|welcome to (?:remix|react router)!|astro description"
)

# Whole titles and descriptions, in lower case.
BUILDER_METADATA = {
    "lovable app": "Lovable",
    "lovable generated project": "Lovable",
    "gpt engineer generated project": "Lovable",
    "v0 app": "v0",
    "created with v0": "v0",
    "generated by v0": "v0",
    "base44 app": "Base44",
    "emergent | fullstack app": "Emergent",
    "a product of emergent.sh": "Emergent",
    "dyad-generated-app": "Dyad",
    "my google ai studio app": "Google AI Studio",
    "firebase studio app": "Firebase Studio",
    "generated by firebase studio": "Firebase Studio",
    "hostinger horizons": "Hostinger Horizons",
    "my framer site": "Framer",
    "made with framer": "Framer",
}

# Whole values of `author`, `generator` and `twitter:site`.
BUILDER_CREDITS = {
    "lovable": "Lovable",
    "@lovable": "Lovable",
    "@lovable_dev": "Lovable",
    "gpt engineer": "Lovable",
    "v0.dev": "v0",
    "v0.app": "v0",
    "hostinger horizons": "Hostinger Horizons",
}

# Parts of the addresses of default share images, icons, and badge or editor scripts.
BUILDER_ASSETS = {
    "lovable.dev/opengraph-image": "Lovable",
    "cdn.gpteng.co/gptengineer.js": "Lovable",
    "bolt.new/static/og_default": "Bolt",
    "bolt.new/badge.js": "Bolt",
    "storage.bolt.army/": "Bolt",
    "replit.com/public/js/replit-badge": "Replit",
    "replit.com/public/js/replit-dev-banner": "Replit",
    "base44.com/logo": "Base44",
    "assets.emergent.sh/scripts/": "Emergent",
}

# A badge is a whole label; a sentence that mentions a builder is not one.
BUILDER_BADGE = (
    r"\W{0,4}(?:(?:made|built|created|generated|edit) (?:with|in|on|by|using)|powered by) "
    r"([\w.]+?)(?: badge)?\W{0,4}"
)
# These names can only mean the builder.
BUILDER_NAMES = word_set("lovable lovable.dev v0 v0.dev v0.app bolt.new base44")
# These also name other products, or a designer's tools, so the badge must link to the builder.
BUILDER_DOMAINS = {
    "bolt": "bolt.new",
    "replit": "replit.com",
    "emergent": "emergent.sh",
    "dyad": "dyad.sh",
    "framer": "framer.com",
    "webflow": "webflow.com",
}

STARTER_PAGE = {
    "blank": r"welcome to your blank app",
    "amazing": r"start building your amazing project here",
    "prompting": r"start prompting \(or editing\) to see magic happen",
    "live": r"your app will live here",
}
