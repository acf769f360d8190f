"""What frameworks and libraries define: known components, icon packages and directives."""

import re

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
    "@inertiajs/inertia-react": {"Link": "a"},
    "@inertiajs/inertia-vue3": {"Link": "a"},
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

# Each makes a component from `() => import("./Chart")`.
LAZY_LOADERS = word_set("lazy dynamic defineAsyncComponent loadable")

# They render their children and nothing else.
FRAGMENTS = word_set("""
    Fragment React.Fragment AnimatePresence svelte:fragment svelte:head ng-container
""")

# They fill an element in place of its children.
CONTENT_PROPS = word_set("dangerouslysetinnerhtml innerhtml innertext textcontent")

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
    "@iconoir/",
    "@chakra-ui/icons",
    "@element-plus/icons",
    "@fluentui/react-icons",
    "@carbon/icons-",
    "@untitledui/icons",
    "@vicons/",
    "@icons-pack/",
    "@radix-icons/",
    "iconsax-react",
    "hugeicons-react",
    "svelte-feather-icons",
    "svelte-radix",
    "svelte-lucide",
    "svelte-icons/",
    "vue-tabler-icons",
    "tabler-icons-react",
    "vue-material-design-icons/",
    "~icons/",
    "virtual:icons/",
)

# These export one component that takes the icon's name in a prop.
ICON_BY_PROP_MODULES = (
    "@iconify/",
    "@fortawesome/",
    "astro-icon",
    "@mdi/react",
    "@hugeicons/",
    "svelte-fa",
    "svelte-hero-icons",
)

# Iconify's collections, which unplugin-icons offers with no import, as in <icon-mdi-anchor>.
ICON_COLLECTIONS = word_set("""
    akar-icons ant-design bi bx bxl bxs carbon cil devicon ep eva fa fa6-brands fa6-regular
    fa6-solid feather fluent gg heroicons heroicons-outline heroicons-solid hugeicons ic
    icon-park-outline iconoir ion la line-md logos lucide material-symbols mdi mdi-light mingcute
    octicon ph prime radix-icons ri simple-icons solar tabler uil
""")

# Icon fonts: `fa-solid fa-rocket`, `bi bi-rocket`, `ri-rocket-line`.
ICON_CLASS_PREFIXES = ("fa-", "bi-", "ri-", "mdi-", "ph-", "ti-", "bx-", "glyphicon-", "icon-")
ICON_CLASS_MODIFIERS = word_set("""
    solid regular light thin duotone brands sharp bold fill fw xs sm md lg xl 2xl 2x 3x 4x 5x spin
    pulse inverse li border
""")

# Props that choose a component's colours.
STYLING_PROPS = word_set("variant color c bg bgcolor severity tone intent")
CLASS_JOINERS = word_set("cn clsx cx classNames classnames twMerge twJoin")

# What React Hook Form, Formik, Mantine and VeeValidate spread on a field.
_FIELD_BINDING = (
    r"(?:\w+\.)?register\(.*\)|\w*[fF]orm(?:ik)?\.get(?:Input|Field)Props\(.*\)|componentField"
)
_CONTROLLER_FIELD = r"render=\{\s*\(\s*\{[^{}]*\bfield\b"


def is_field_binding(spread: str, file_text: str) -> bool:
    """Whether a spread expression only adds a value and handlers, and so cannot name a field."""
    if spread == "field":
        return bool(re.search(_CONTROLLER_FIELD, file_text))
    return bool(re.fullmatch(_FIELD_BINDING, spread, re.DOTALL))


# The rest are attributes of Vue, Svelte, Astro, Alpine, Angular, Livewire and Thymeleaf.

# They replace the element's content.
CONTENT_DIRECTIVES = word_set("""
    v-html v-text v-t x-html x-text set:html set:text bind:innerhtml bind:innertext
    bind:textcontent :innerhtml :textcontent [innerhtml] [innertext] [textcontent] ng-bind
    ng-bind-html th:text th:utext th:replace th:insert wire:text data-bind
""")
# A script puts translated text in the element, or in its attributes.
TRANSLATION_PREFIXES = ("data-i18n", "data-l10n", "data-translat", "data-localize")

# They add attributes of their own choosing, such as a field's id.
SPREADING_DIRECTIVES = word_set("th:attr th:field asp-for")

FLOW_DIRECTIVES = {
    "v-if": "if",
    "v-show": "if",
    "v-else-if": "else",
    "v-else": "else",
    "v-for": "loop",
    "x-if": "if",
    "x-show": "if",
    "x-for": "loop",
    "*ngif": "if",
    "*ngfor": "loop",
    "th:if": "if",
    "th:unless": "if",
    "th:each": "loop",
}

EVENT_PREFIXES = ("@", "v-on:", "on:", "x-on:", "(", "wire:click", "wire:keydown", "wire:submit")
BINDING_PREFIXES = (":", "v-bind:", "x-bind:", "bind:", "[", "th:", "ng-attr-")

# Built-in directives that add no attribute.
INERT_DIRECTIVES = (
    "v-model",
    "v-on",  # and v-once
    "v-memo",
    "v-cloak",
    "v-pre",
    "use:enhance",
    "v-ripple",
    "v-wave",
    "v-motion",
    "v-click-outside",
    "use:link",
)
