"""Library components whose output is known: links, images and icons."""

from uxhooks.lint.reference import word_set

_ROUTER_LINKS = {"Link": "a", "NavLink": "a"}

# module: {exported name: the tag it renders}
LIBRARY_TAGS = {
    "next/link": {"default": "a"},
    "next/image": {"default": "img"},
    "next/legacy/image": {"default": "img"},
    "next/future/image": {"default": "img"},
    "astro:assets": {"Image": "img", "Picture": "img"},
    "gatsby": {"Link": "a"},
    "gatsby-plugin-image": {"StaticImage": "img", "GatsbyImage": "img"},
    "react-router": _ROUTER_LINKS,
    "react-router-dom": _ROUTER_LINKS,
    "@remix-run/react": _ROUTER_LINKS,
    "@tanstack/react-router": _ROUTER_LINKS,
    "@inertiajs/react": {"Link": "a"},
    "@inertiajs/vue3": {"Link": "a"},
    "@solidjs/router": {"A": "a"},
    "vue-router": {"RouterLink": "a"},
    "wouter": {"Link": "a"},
}

# Used without an import.
GLOBAL_TAGS = {
    "NuxtLink": "a",
    "nuxt-link": "a",
    "RouterLink": "a",
    "router-link": "a",
    "NuxtImg": "img",
    "nuxt-img": "img",
    "NuxtPicture": "img",
    "nuxt-picture": "img",
    "enhanced:img": "img",
}

# `motion.div` renders a div.
TAG_NAMESPACES = word_set("motion m animated")

# Props that make a component render something other than its usual tag.
POLYMORPHIC_PROPS = word_set("as aschild component custom legacybehavior render")

# They render their children and nothing else.
FRAGMENTS = word_set("""
    Fragment React.Fragment AnimatePresence svelte:fragment svelte:head ng-container
""")

CODE_COMPONENTS = word_set("""
    Code CodeBlock CodeSample CodeSnippet Highlight InlineCode Kbd Pre Prism Snippet
    SyntaxHighlighter code-block x-code
""")

# Each export of these is one icon, drawn as an SVG with no name of its own.
ICON_MODULES = (
    "lucide-",
    "@lucide/",
    "@heroicons/",
    "react-icons/",
    "@radix-ui/react-icons",
    "@tabler/icons-",
    "@phosphor-icons/",
    "phosphor-",
    "@mui/icons-material",
    "@material-ui/icons",
    "react-feather",
    "@remixicon/",
    "react-bootstrap-icons",
    "@primer/octicons-react",
    "iconoir-react",
    "~icons/",
    "virtual:icons/",
)

# These export one component that takes the icon's name in a prop.
ICON_BY_PROP_MODULES = ("@iconify/", "@fortawesome/", "astro-icon")

# Icon fonts: `fa-solid fa-rocket`, `bi bi-rocket`, `ri-rocket-line`.
ICON_CLASS_PREFIXES = ("fa-", "bi-", "ri-", "mdi-", "ph-", "ti-", "bx-", "glyphicon-", "icon-")
ICON_CLASS_MODIFIERS = word_set("""
    solid regular light thin duotone brands sharp bold fill fw xs sm md lg xl 2xl 2x 3x 4x 5x spin
    pulse inverse li border
""")

CLASS_JOINERS = word_set("cn clsx cx classNames classnames twMerge twJoin")
