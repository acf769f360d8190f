"""What a use of a React component comes to."""

import pytest

from tests.support.composed import composed, rendered
from uxhooks.lint.model import exclusive

HEAD = """import React, { forwardRef, memo, createContext, useContext, useId } from "react";
import { Slot, Slottable } from "@radix-ui/react-slot";
import { cva } from "class-variance-authority";
import { tv } from "tailwind-variants";
import { clsx } from "clsx";
import styled from "styled-components";
import Link from "next/link";
import { Trash } from "lucide-react";
import { Mystery, wrap } from "mystery";
import { cn } from "./utils";
"""
UTILS = """import { clsx } from "clsx"; import { twMerge } from "tailwind-merge";
export function cn(...inputs) { return twMerge(clsx(inputs)); }"""
AS_CHILD = """function X({ asChild = false, className, ...props }) {
  const Comp = asChild ? Slot : "button";
  return <Comp className={cn("p-2", className)} {...props} />;
}"""
VARIANTS = """const look = cva("base", {
  variants: { tone: { solid: "bg-black", ghost: "bg-white" }, wide: { true: "w-full" } },
  compoundVariants: [{ tone: ["ghost"], wide: true, className: "border" }],
  defaultVariants: { tone: "solid" },
});
const X = ({ tone, wide, className }) => <i className={cn(look({ tone, wide, className }))} />;"""


def use(definition, markup, mapping=None):
    page = f"""import {{ X }} from "./x"; import {{ Star }} from "lucide-react";
    import NextLink from "next/link";
    export const Page = ({{ value, rest }}) => ({markup});"""
    files = {"x.tsx": f"{HEAD}{definition}\nexport {{ X }};", "utils.ts": UTILS}
    return rendered("page.tsx", page, files, mapping)


@pytest.mark.parametrize(
    ("definition", "markup", "expected"),
    [
        ("const X = (p) => <b {...p} />", '<X id="a">Hi</X>', "b[id=a]('Hi')"),
        ("class X extends Component { render() { return <b {...this.props} /> } }", "<X />", "b"),
        ("const X = () => <hr />", '<X id="a" />', "hr"),
        ("const X = (p) => <b {...p} />", "<X {...rest} />", "b[...]"),
        (
            'const X = (p) => <b id="a" {...p} lang="en" />',
            '<X id="b" lang="fr" />',
            "b[id=b lang=en]",
        ),
        (
            "const X = ({ label, children, ...rest }) => <p>{label}<b {...rest} />{children}</p>",
            '<X label="Name" id="a"><i /></X>',
            "p('Name' b[id=a] i)",
        ),
        ("const X = (props) => <img alt={props.text} />", '<X text="Deck" />', "img[alt=Deck]"),
        ("const X = ({ alt }) => <img alt={alt} />", "<X />", "img"),
        ("const X = ({ alt }) => <img alt={alt} />", "<X alt={value} />", "img[alt=?]"),
        ('const X = ({ type = "text" }) => <input type={type} />', "<X />", "input[type=text]"),
        ("const X = ({ n }) => <b id={`f-${n}`} />", '<X n="a" />', "b[id=f-a]"),
        ("const X = ({ off }) => <input disabled={off} />", "<X off={false} />", "input"),
        ("const X = ({ off }) => <input disabled={off} />", "<X off />", "input[disabled]"),
        ("const X = memo(forwardRef((p, ref) => <b ref={ref} {...p} />))", "<X />", "b"),
        ("const X = React.forwardRef<A, B>(function X(p) { return <b /> })", "<X />", "b"),
        ("function X(p) { const { id, ...q } = p; return <b {...q} /> }", '<X id="a" />', "b"),
        ("const X = ({ t }) => <p>{t && <b>{t}</b>}</p>", "<X />", "p"),
        ("const X = ({ t }) => <p>{t && <b>{t}</b>}</p>", '<X t="Hi" />', "p(b('Hi'))"),
        ("const X = ({ a, b, c }) => (a || b && c ? <i /> : <u />)", "<X a />", "i"),
        (
            "function X({ href }) { if (href) return <a />; return <b /> }",
            "<X href={value} />",
            "a",
        ),
        (
            "function X({ open }) { if (!open) return null; return <b /> }",
            "<X open={value} />",
            "b",
        ),
        (
            """function X({ k }) {
              switch (k) { case "a": case "b": return <i />; default: return <u /> } }""",
            '<X k="a" />',
            "i",
        ),
        ('function X() { if (!env) throw new Error("x"); return <b /> }', "<X />", "b"),
        (
            "const X = ({ list }) => <ul>{list.map((i) => <li>{i}</li>)}</ul>",
            "<X list={value} />",
            "ul(li*(?))",
        ),
        ("const X = ({ icon }) => <b>{icon}</b>", "<X icon={<Star />} />", "b(star)"),
        ("const X = ({ icon: Icon }) => <b><Icon /></b>", "<X icon={Star} />", "b(star)"),
        ("const X = ({ icon: Icon }) => <b><Icon /></b>", "<X icon={value} />", "b(Icon)"),
        ("const X = () => <Link href='/'><Trash /></Link>", "<X />", "a[href=/](trash)"),
        (
            "const X = ({ field }) => <input {...field} />",
            '<X field={{ id: "a" }} />',
            "input[id=a]",
        ),
        ("const X = ({ render }) => <p>{render({})}</p>", "<X render={() => <b />} />", "p(b)"),
        (
            "const X = ({ render, ...p }) => React.cloneElement(render, p)",
            '<X render={<a href="/" />}>Go</X>',
            "a[href=/]('Go')",
        ),
        ('const X = ({ as: Tag = "p", ...p }) => <Tag {...p} />', '<X as="h2">A</X>', "h2('A')"),
        (
            "const X = (p) => React.createElement(p.as, null, p.children)",
            '<X as="b">A</X>',
            "b('A')",
        ),
        (
            'const X = ({ component: C = "b", ...p }) => <C {...p} />',
            '<X component={NextLink} href="/" />',
            "a[href=/]",
        ),
        (
            "const X = ({ level }) => { const H = `h${level}`; return <H /> }",
            "<X level={3} />",
            "h3",
        ),
        (AS_CHILD, '<X className="p-4 m-1">Go</X>', "button.p-4.m-1('Go')"),
        (AS_CHILD, '<X asChild id="a"><a className="m-1">Go</a></X>', "a.p-2.m-1[id=a]('Go')"),
        (AS_CHILD, '<X asChild id="a"><X>Go</X></X>', "button.p-2[id=a]('Go')"),
        (
            "const X = (p) => <Slot><Trash /><Slottable>{p.children}</Slottable></Slot>",
            "<X><a>Go</a></X>",
            "a(trash 'Go')",
        ),
        ("const A = (p) => <b {...p} />; const X = A", "<X>Hi</X>", "b('Hi')"),
        ("const X = () => <p />; X.Part = () => <b />", "<X.Part />", "b"),
        ("const X = Object.assign(() => <p />, { Part: () => <b /> })", "<X />", "p"),
        ("const make = (T) => (p) => <T {...p} />; const X = make('nav')", "<X />", "nav"),
        ("const X = styled.button`color: red`", '<X id="a" />', "button[id=a]"),
        ("const A = (p) => <b {...p} />; const X = styled(A)({})", "<X>Hi</X>", "b('Hi')"),
        ('const X = styled.input.attrs({ type: "file" })``', "<X />", "input[type=file]"),
        ("const X = styled.input`display: none`", "<X />", "input[hidden=?]"),
        (
            "const X = ({ style }) => <b style={{ fontSize: 9, ...style }} />",
            '<X style={{ color: "red" }} />',
            "b[font-size:9px color:red]",
        ),
        (VARIANTS, "<X />", "i.base.bg-black"),
        (VARIANTS, '<X tone="ghost" wide />', "i.base.bg-white.w-full.border"),
        (VARIANTS, '<X className="bg-red-500" />', "i.base.bg-red-500"),
        (VARIANTS, "<X tone={value} />", "i.base.bg-black?.bg-white?"),
        (VARIANTS, '<X className={value && "bg-red-500"} />', "i.base.bg-black.bg-red-500?"),
        (
            """const look = tv({ base: "p-1", variants: { size: { lg: "p-4" } } });
            const X = (p) => <i className={look(p)} />""",
            '<X size="lg" />',
            "i.p-4",
        ),
        (
            """const look = tv({ slots: { icon: "p-1" },
              variants: { size: { lg: { icon: "p-4" } } } });
            const X = (p) => { const { icon } = look(p); return <i className={icon()} /> }""",
            '<X size="lg" />',
            "i.p-4",
        ),
        (
            'const X = (p) => <i className={clsx("p-1", p.className, { on: p.on })} />',
            '<X on className="p-2" />',
            "i.p-1.p-2.on",
        ),
        (
            'const X = ({ k, on }) => <i className={`a b-${k} ${on ? "c" : "d"}`} />',
            '<X k="x" />',
            "i.a.b-x.d",
        ),
        (
            'const S = { a: "p-1", b: "p-4" }; const X = ({ s = "b" }) => <i className={S[s]} />',
            "<X />",
            "i.p-4",
        ),
        ("const X = ({ v }) => <b id={v[0]} lang={v[1]} />", '<X v={["a"]} />', "b[id=a]"),
        ('function X(p) { return <b {...p} /> } X.defaultProps = { id: "a" }', "<X />", "b[id=a]"),
        (
            'class X { static defaultProps = { id: "a" };'
            "render() { return <b {...this.props} /> } }",
            '<X lang="en" />',
            "b[id=a lang=en]",
        ),
        ('const X = (p) => ("href" in p ? <a /> : <b />)', '<X href="/" />', "a"),
        ('const X = (p) => ("href" in p ? <a /> : <b />)', "<X />", "b"),
        ('const X = (p) => ("href" in p ? <a /> : <b />)', "<X {...rest} />", "a b"),
        ("const X = motion.create((p) => <b {...p} />)", '<X id="a" />', "b[id=a]"),
        ("const X = (p) => <b>{React.Children.toArray(p.children)}</b>", "<X>Hi</X>", "b('Hi')"),
        (
            'const X = (p) => React.Children.map(p.children, (c) => cloneElement(c, { id: "a" }))',
            "<X><input /></X>",
            "input[id=a]",
        ),
        ("const X = { bin: Trash }", "<a><X.bin /></a>", "a(trash)"),
        ("const X = Link", '<X href="/" />', "a[href=/]"),
        ("const I = { bin: Trash }; const X = () => <I.bin />", "<X />", "trash"),
        (
            'import * as all from "lucide-react";'
            "const X = (p) => { const I = all[p.n]; return <I /> }",
            "<X n={value} />",
            "unknown",
        ),
        (
            'const S = { a: "p-1", b: "p-4" }; const X = ({ s }) => <i className={S[s]} />',
            "<X s={value} />",
            "i.p-1?.p-4?",
        ),
        # What cannot be known stays so.
        (
            "const X = (p) => <b>{Children.map(p.children, (c) => (c.type ? c : wrap(c)))}</b>",
            "<X><input /></X>",
            "b(?)",
        ),
        ("const X = wrap(() => <b />)", "<X>Hi</X>", "X('Hi')"),
        ("class X extends React.Component { render() { return this.draw() } }", "<X />", "X"),
        ("const X = (p) => <Mystery {...p} />", '<X id="a">Hi</X>', "X[id=a]('Hi')"),
        ("const X = (p) => <b>{wrap(p.children)}</b>", "<X>Hi</X>", "b(?)"),
        ("const X = (p) => <b {...wrap(p)} />", "<X />", "b[...]"),
        ('function X() { let t = ""; if (a) t = "A"; return <b>{t}</b> }', "<X />", "b('A')"),
        ('function X() { let t = ""; f(() => (t = "A")); return <b>{t}</b> }', "<X />", "b(?)"),
        ('function X() { const p = {}; p.id = "A"; return <b {...p} /> }', "<X />", "b[id=A]"),
        ('function X() { const p = {}; p[k] = "A"; return <b {...p} /> }', "<X />", "b[...]"),
        ('function X({ t }) { t ??= "A"; return <b>{t}</b> }', "<X />", "b(?)"),
        (
            "const X = (p) => <b dangerouslySetInnerHTML={{ __html: p.h }} />",
            "<X />",
            "b[dangerouslysetinnerhtml=?](?)",
        ),
        ("const X = () => <b><X /></b>", "<X />", "b(X)"),
        ("const X = () => <b />", "<p>{value.map((X) => <X />)}</p>", "p(X*)"),
    ],
)
def test_a_use_becomes_what_the_component_renders(definition, markup, expected):
    assert use(definition, markup) == expected


@pytest.mark.parametrize(
    ("loader", "expected"),
    [
        ('React.lazy(() => import("./x"))', "b('Hi')"),
        ('dynamic(() => import("./x"), { ssr: false })', "b('Hi')"),
        ('dynamic(() => import("./x").then((m) => m.Named))', "i('Hi')"),
        ('lazy(() => import("./x").then((m) => ({ default: m.Named })))', "i('Hi')"),
        ('lazy(() => import("./x").then(({ Named }) => ({ default: Named })))', "i('Hi')"),
        ('lazy(async () => ({ default: (await import("./x")).Named }))', "i('Hi')"),
        ('lazy(() => import("./x").then((m) => wrap(m.Named)))', "X('Hi')"),
        ('lazy(() => import("./missing"))', "X('Hi')"),
        ('lazy(() => import("./page"))', "X('Hi')"),
    ],
)
def test_a_component_that_is_imported_on_demand(loader, expected):
    files = {
        "x.tsx": "export default (p) => <b {...p} />; export const Named = (p) => <i {...p} />"
    }
    page = f"const X = {loader}; const Page = () => <X>Hi</X>; export default X;"
    assert rendered("page.tsx", page, files) == expected


def test_a_component_that_is_defined_inside_another():
    page = """function Page({ hint }) {
      const Row = ({ label }) => <b title={hint}>{label}</b>;
      return <p><Row label="Port" />{rows.map((Row) => <Row label="Pier" />)}</p>;
    }"""
    assert rendered("page.tsx", page).endswith("p(b[title=?]('Port') Row[label=Pier]*)")


def test_markup_that_a_function_returns_at_once_stays_in_place():
    page = "const Page = () => <p>{(() => { if (a) return <b />; return name; })()}</p>"
    assert rendered("page.tsx", page) == "p(b ?)"


def test_the_config_wins_over_a_summary_at_any_depth():
    definition = "const Inner = () => <b />; const X = () => <p><Inner /></p>"
    assert use(definition, "<X />", {"X": "nav"}) == "nav"
    assert use(definition, "<X />", {"Inner": "img"}) == "p(img)"


def test_a_context_carries_an_id_from_a_label_to_its_field():
    source = f"""{HEAD}const Id = createContext(null);
    const Item = (p) => <Id.Provider value={{{{ id: useId() }}}}>{{p.children}}</Id.Provider>;
    const Label = () => <label htmlFor={{useContext(Id).id}} />;
    const Field = () => {{ const {{ id }} = useContext(Id); return <input id={{id}} /> }};
    const Page = () => <p><Item><Label /><Field /></Item><Item><Field /></Item><Field /></p>;"""
    label, first, second, outside = composed("page.tsx", source).roots[-1].children
    assert label.get("for") == first.get("id") != second.get("id")
    assert second.get("id")
    assert outside.attributes["id"].value is None


def test_the_arms_of_one_use_exclude_each_other_but_not_those_of_another():
    files = {"x.tsx": "export const X = () => (narrow ? <i /> : <u />)"}
    page = 'import { X } from "./x"; const Page = () => <p><X /><X /></p>'
    i, u, next_i, next_u = composed("page.tsx", page, files).roots[0].children
    assert exclusive(i.branch, u.branch)
    assert not exclusive(i.branch, next_u.branch)
    assert i.tree == next_i.tree == i.parent.tree


@pytest.mark.parametrize(
    "files",
    [
        {},
        {"x.tsx": "export const X = (p) => <b {...p"},
        {"x.tsx": 'export { X } from "./y"', "y.tsx": 'export { X } from "./x"'},
        {"x.tsx": "const A = X; export const X = A"},
        {"x.tsx": "const f = () => f(); export const X = () => f()"},
        {"x.tsx": "export const X = () => " + "[" * 3000 + "]" * 3000},
    ],
    ids=["missing", "half written", "import cycle", "alias cycle", "recursion", "too deep"],
)
def test_bad_input_leaves_the_component_unknown(files):
    page = 'import { X } from "./x"; const Page = () => <X>Hi</X>'
    assert rendered("page.tsx", page, files) == "X('Hi')"


def test_fan_out_is_bounded_and_the_callers_children_still_land():
    levels = [f"const C{n} = () => <i>{f'<C{n + 1} />' * 9}</i>;" for n in range(20)]
    levels.append("export const X = (p) => <div><C0 /><main>{p.children}</main></div>")
    page = 'import { X } from "./x"; const Page = () => <X><h1>Hi</h1></X>'
    document = composed("page.tsx", page, {"x.tsx": "\n".join(levels)})
    assert len(document.elements) < 50
    assert [each.tag for each in document.by_tag["h1"][0].ancestors()] == ["main", "div"]


def test_a_large_component_is_rendered_only_where_the_use_can_affect_it():
    definition = f"const X = (p) => <main>{'<hr />' * 40}<b>{{p.children}}</b></main>"
    assert use(definition, "<X rows={value} />") == "X[rows=?]"
    assert use(definition, "<X>Hi</X>").endswith("b('Hi'))")


def test_a_large_component_is_rendered_where_a_name_may_depend_on_it():
    paths = "<path />" * 20
    assert use(f"const X = () => <svg>{paths}</svg>", "<a><X /></a>").startswith("a(svg(path")
    assert use(f"const X = (p) => <button {{...p}}>{paths}</button>", "<X />").startswith("button(")
