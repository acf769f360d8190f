"""What well-known packages add to a page's classes and custom properties."""

# Stylesheets and Tailwind plugins, by a pattern for their address, with a pattern for the names
# that they define. Any other may define anything. Names that no rule would doubt are left out.
KNOWN_SHEETS = {
    r"tailwindcss-animate$|tw-animate-css": (
        r"\.(?:animate-(?:in|out|(?:accordion|collapsible)-(?:up|down)|caret-blink)$|fill-mode-"
        r"|(?:blur|shadow)-(?:in|out))|--(?:animat|percentage)"
    ),
    r"shadcn/tailwind\.css": r"\.animate-accordion-",
    r"tailwindcss(?:/|$)|sass:|node:|@tailwindcss/(?:typography|forms|aspect-ratio|line-clamp)$"
    r"|@tailwindcss/container-queries$|tailwind-scrollbar(?:-hide)?$": "",
    r".*(?:fonts\.(?:google|gstatic|bunny|cdnfonts)|@fontsource|fontshare|typekit|rsms\.me)": "",
    r".*(?:font-?awesome|bootstrap-icons|remixicon|boxicons|material-(?:icons|symbols))": "--fa-",
    r".*\b(?:normalize|modern-normalize|aos|slick|leaflet|mapbox-gl|maplibre-gl|katex|nprogress"
    r"|prismjs|highlight\.js|react-datepicker)\b": "",
    r".*\banimate(?:\.min)?\.css": "--animate-",
    r".*\bswiper\b": "--swiper-",
    r".*\breact-toastify\b": "--toastify-",
    r".*\breact-day-picker\b": "--rdp-",
}

# Custom properties that a library or a host sets at run time, under a name that is not its own.
RUNTIME_VARIABLES = (
    r"--(?:tw|un|bs|mdc?|mat|v|p|q|el|vp|sl|ifm|wp|tg|ck|cm|amplify|vscode|framer|reka|kb|bits|ion)-"
    r"|--(?:trigger|anchor|button|input|available|popup|positioner|transform-origin|visual-viewport"
    r"|reference|active-tab|accordion-panel|collapsible-panel|disclosure-panel|toast|safe-area)"
)
# These packages define custom properties under everyday names, with no stylesheet to import.
THEMING_PACKAGES = (
    r"daisyui|open-props|primevue|primereact|primeng|@nuxt/ui|@skeletonlabs/|@carbon/|@primer/"
    r"|@shopify/polaris|@fluentui/|@patternfly/|@nextcloud/|@atlaskit/|tamagui|@pandacss/|obsidian$"
    r"|unocss|@unocss/|nextra|fumadocs|@heroui/|@nextui-org/"
)
