"""The colours of MUI, Mantine and Vuetify, and whose fault a faint pair is."""

import json

import pytest

from tests.support.library_colors import is_same, load, names

PAGE = '<div id="root"></div><script type="module" src="/src/main.jsx"></script>'


@pytest.mark.parametrize("name", names())
def test_colors_are_those_that_chromium_paints(name, tmp_path):
    app = load(name)
    app.write(tmp_path)
    resolved = zip(app.cases.items(), app.resolve(tmp_path), strict=True)
    assert [
        (markup, found)
        for (markup, painted), found in resolved
        if len(found) != len(painted) or not all(map(is_same, painted, found))
    ] == []


def app(package, version, main, markup, theme=""):
    parts = "Box, Button, Card, Paper, Text, Typography"
    return {
        "package.json": json.dumps({"dependencies": {package: version}}),
        "index.html": PAGE,
        "src/main.jsx": f'import App from "./App";\nimport {{ theme }} from "./theme";\n{main}',
        "src/theme.js": f'import {{ createTheme }} from "{package}";\n'
        f"export const theme = createTheme({theme or '{}'});",
        "src/App.jsx": f'import {{ {parts} }} from "{package}";\nexport default () => {markup};',
    }


def mui(markup, theme="", version="7", provider="ThemeProvider"):
    main = f"""import {{ CssBaseline, ThemeProvider }} from "@mui/material";
createRoot(root).render(<{provider} theme={{theme}}><CssBaseline /><App /></ThemeProvider>);"""
    return app("@mui/material", version, main, markup, theme)


def mantine(markup, theme="", provider="MantineProvider", props=""):
    main = f"""import {{ MantineProvider }} from "@mantine/core";
createRoot(root).render(<{provider} theme={{theme}} {props}><App /></MantineProvider>);"""
    return app("@mantine/core", "8", main, markup, theme)


TWO_BUTTONS = '<Box><Button variant="contained">Save</Button><Button>Cancel</Button></Box>'
DIMMED = '<Box><Text c="dimmed">High water</Text><Text c="dimmed">Low water</Text></Box>'
TOGGLE = {"src/SchemeButton.jsx": "export const flip = (api) => api.toggleColorScheme();"}


@pytest.mark.parametrize(
    "files",
    [
        # A theme's pair is reported once, at its token.
        mui(TWO_BUTTONS, '{ palette: { primary: { main: "«#1877f2»" } } }'),
        mui(
            '<Unknown><Typography color="textSecondary">High water</Typography></Unknown>',
            '{ palette: { text: { secondary: "«#999»" } } }',
        ),
        mantine("<Button>Save</Button>", '{ colors: { blue: [0, 1, 2, 3, 4, 5, "«#5af»"] } }'),
        # A colour that the caller picks is reported there.
        mui('<Paper><Typography sx={{ color: "«#aaa»" }}>High water</Typography></Paper>'),
        mui('<Typography color="«grey.400»">High water</Typography>'),
        mui('<Typography color="grey.400">Version 9 ignores this prop</Typography>', version="9"),
        mantine('<Card><Text c="«gray.4»">High water</Text></Card>'),
        mantine('<Button color="«yellow.3»">Save</Button>'),
        mui('<Box sx={{ bgcolor: "«#eee»" }}>High water</Box>', '{ palette: { mode: "dark" } }'),
        mui(
            '<Box sx={{ color: "«#444»" }}>High water</Box>',
            "{ components: { MuiCssBaseline: "
            '{ styleOverrides: { body: { background: "#222" } } } } }',
        ),
        mui(
            '<Box sx={{ color: "#ccc" }}>High water</Box>',
            "{ components: { MuiCssBaseline: { styleOverrides: `body { background: #222 }` } } }",
        ),
        mui(
            '<Box sx={{ color: "«#ccc»" }}>High water</Box>',
            "{ components: { MuiCssBaseline: { styleOverrides: `a { color: #222 }` } } }",
        ),
        mui('<Paper sx={{ color: `${late ? "«#aaa»" : "#111"}` }}>High water</Paper>'),
        # Each mode gets its own arm.
        mui(
            '<Box sx={{ color: (t) => (t.palette.mode === "dark" ? "#ccc" : "#333") }}>Tide</Box>',
            "{ colorSchemes: { dark: true } }",
        ),
        # What can't be read is unknown.
        mui(TWO_BUTTONS, "{ palette: { primary: { main: fetched() } } }"),
        mui('<Paper><Box sx={{ color: "#aaa" }}>High water</Box></Paper>', "{ palette: made() }"),
        mui(
            '<Paper><Box sx={{ color: "#aaa" }}>High water</Box></Paper>', "{ components: made() }"
        ),
        mui('<Unknown><Box sx={{ color: "#aaa" }}>High water</Box></Unknown>'),
        mui('<Box sx={{ color: "#aaa", ...more }}>High water</Box>'),
        mui(
            '<ThemeProvider theme={dark}><Paper sx={{ color: "#aaa" }}>Tide</Paper></ThemeProvider>'
        ),
        mui('<Button disabled sx={{ color: "#aaa" }}>Save</Button>'),
        # A mode counts once something switches to it.
        mantine('<Text c="dark.6">High water</Text>'),
        mantine('<Text c="«dark.6»">High water</Text>', props='defaultColorScheme="auto"'),
        mantine('<Text c="«dark.6»">High water</Text>') | TOGGLE,
        mui('<Box sx={{ color: "#ccc" }}>High water</Box>', '{ palette: { mode: "dark" } }'),
    ],
)
def test_blocking_contrast(check, files):
    check(files)


@pytest.mark.parametrize(
    "statements",
    [
        'let main = "#000"; main = "«#5af»";',
        'let main = "«#5af»"; if (false) { main = "#000"; }',
        'const all = {}; for (const key in { a: 1 }) all[key] = "«#5af»"; const main = all.a;',
        'let main; switch (saved()) { case "sea": default: main = "«#5af»"; }',
        'let main; switch ("b") { case "a": case "b": { main = "«#5af»"; break } default: }',
        'let main; switch ("a") { case "a": main = "#5af"; default: main = "#000"; }',
        # A value that is read before its last change, or changed out of sight, is unknown.
        'let next = "#000"; const main = next; next = "#5af";',
        'let main = "#000"; main = "#5af"; export function reset() { main = "#000"; }',
        'function reset() { main = "#000"; } let main = "#000"; main = "#5af"; reset();',
        'let main = "#000"; if (flag) main = "#5af";',
        'let main; for (const each of ["#000", "#5af"]) { main = each; break; }',
        'let main = "#5af"; for (const each of fetched()) main = each;',
        'let main = "#5af"; ["#000"].forEach((each) => { let main; main = "#5af"; }); main += "0";',
        'let main = "#000"; { let main; main = "#5af"; }',
        'const all = { a: "#5af" }; all.b = 1; darken(all); const main = all.a;',
        'const all = { a: "#5af" }; all[chosen()] = "#000"; const main = all.a;',
    ],
)
def test_a_theme_that_statements_build(check, statements):
    files = mui(TWO_BUTTONS, "{ palette: { primary: { main } } }")
    files["src/theme.js"] = files["src/theme.js"].replace("\n", f"\n{statements}\n", 1)
    check(files)


def test_a_default_is_reported_once_at_the_provider_and_does_not_block(check):
    assert check(mantine(DIMMED)) == []
    files = mantine(DIMMED, provider="«MantineProvider»")
    [finding] = check(files, "library-contrast", only=["src/App.jsx"])
    assert finding.severity == "medium"
    assert [each.location.file for each in finding.related] == ["src/App.jsx"] * 2


def test_a_large_component_is_judged_on_the_background_that_its_caller_gives(check):
    def files(fill):
        found = mui(f'<Box sx={{{{ bgcolor: "{fill}" }}}}><Tides /></Box>')
        found["src/App.jsx"] += '\nimport Tides from "./Tides";'
        tides = f"<div>{'<hr />' * 40}<p>High water</p></div>"
        return found | {"src/Tides.jsx": f"export default () => {tides};"}

    check(files("«#333»"))
    check(files("#eee"))


def test_a_waiver_at_a_token_is_not_unused_when_only_other_files_need_it(check):
    css = """/* uxhooks-ignore text-contrast: the brand's grey */
:root { --text-muted: #888; --background: #fff }"""
    markup = '<p style="color: var(--text-muted); background: var(--background)">High water</p>'
    files = {"theme.css": css, "index.html": f'<link rel="stylesheet" href="theme.css">{markup}'}
    assert check(files) == check(files, "unused-waiver") == []
    check(files | {"theme.css": ":root { «--text-muted: #888»; --background: #fff }"})


def test_a_large_component_is_judged_with_the_styles_that_its_caller_gives(check):
    def files(color, given):
        note = f'<Box sx={{{{ color: "{color}" }}}}>High water</Box>'
        tides = f"<Card {{...props}}>{'<Box />' * 40}{note}</Card>"
        found = mui(f"<Tides {given} />")
        found["src/App.jsx"] += '\nimport Tides from "./Tides";'
        imports = 'import { Box, Card } from "@mui/material";'
        return found | {"src/Tides.jsx": f"{imports}\nexport default (props) => {tides};"}

    check(files("«#aaa»", ""))
    check(files("#aaa", 'sx={{ bgcolor: "#111" }}'))


@pytest.mark.parametrize(
    ("statements", "color"),
    [
        ('const ink = "«#aaa»";', "ink"),
        ("const { ink } = tokens(useTheme().palette.mode);", "ink"),
        ('const [ink, setInk] = useState("#aaa");', "ink"),
    ],
)
def test_a_local_color_is_followed(check, statements, color):
    light = "«#bbb»" if "tokens" in statements else "#bbb"
    view = f"""import {{ Box, useTheme }} from "@mui/material";
const tokens = (mode) => (mode === "dark" ? {{ ink: "#111" }} : {{ ink: "{light}" }});
export default function App() {{
  {statements}
  return <Box sx={{{{ color: {color} }}}}>High water</Box>;
}}"""
    check(mui("") | {"src/App.jsx": view})


@pytest.mark.parametrize(
    "state", ['const [name, setName] = useState("sea")', "const { name } = useStore()"]
)
def test_a_theme_that_state_chooses_is_the_first_one(check, state):
    main = f"""import {{ create }} from "zustand";
import {{ ThemeProvider, createTheme }} from "@mui/material";
const useStore = create((set) => ({{ name: "sea" }}));
const colors = {{ ink: "#000", sea: "«#5af»" }};
function Root() {{
  {state};
  const chosen = createTheme({{ palette: {{ primary: {{ main: colors[name] }} }} }});
  return <ThemeProvider theme={{chosen}}><App /></ThemeProvider>;
}}"""
    check(app("@mui/material", "7", main, "<Paper><Button>Save</Button></Paper>"))


def test_a_menu_item_is_judged_selected_and_not(check):
    view = """import { ListItemButton, Paper } from "@mui/material";
export default ({ on }) =>
  <Paper><ListItemButton selected={on} sx={%s}>Tides</ListItemButton></Paper>;"""
    for styles in ('{ color: "«#aaa»" }', '{ "&.Mui-selected": { color: "«#aaa»" } }'):
        check(mui("") | {"src/App.jsx": view % styles})


def test_each_tab_is_selected_at_some_time(check):
    view = 'import { Tab } from "@mui/material"; export default () => <Tab label="Tides" />;'
    check(mui("", '{ palette: { primary: { main: "«#5af»" } } }') | {"src/App.jsx": view})


def test_a_label_is_judged_without_the_error_that_it_may_get(check):
    view = """import { TextField } from "@mui/material";
export default ({ bad }) => <TextField label="Port" error={bad} />;"""
    check(mui("", '{ palette: { text: { secondary: "«#999»" } } }') | {"src/App.jsx": view})


@pytest.mark.parametrize(("options", "ink"), [("", "«#aaa»"), ("night", "#aaa")])
def test_a_pages_own_provider_is_known_if_its_theme_is_the_default(check, options, ink):
    page = f"""import {{ Paper, ThemeProvider, createTheme }} from "@mui/material";
const theme = createTheme({options});
export default () => (
  <ThemeProvider theme={{theme}}>
    <Paper sx={{{{ bgcolor: "#fff", color: "{ink}" }}}}>Tides</Paper>
  </ThemeProvider>
);"""
    files = mui("<p />") | {"src/main.jsx": "createRoot(root).render(<App />)"}
    check(files | {"src/pages/SignIn.jsx": page})


def test_mantine_text_for_wide_screens_names_nothing_on_a_phone(check):
    markup = '<div>«<Button>»<Text visibleFrom="sm">Account</Text></Button></div>'
    check(mantine(markup), "button-name")


def test_an_item_of_an_array_gives_its_color(check):
    rows = '[{ ink: "#111" }, { ink: "«#aaa»" }]'
    check(
        mui(f"<Paper>{{{rows}.map((row) => <Box sx={{{{ color: row.ink }}}}>Tide</Box>)}}</Paper>")
    )


def test_a_button_that_is_a_routers_link_needs_a_name(check):
    view = """import { IconButton } from "@mui/material";
import { Link } from "react-router-dom";
export default () => <main>«<IconButton component={Link} to="/">»<svg /></IconButton></main>;"""
    check(mui("") | {"src/App.jsx": view}, "link-name")
