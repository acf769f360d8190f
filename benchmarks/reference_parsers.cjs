// Reads a JSON list of [language, text] on stdin, and writes what each language's own parser finds:
// a list of facts for each file, or null where that parser rejects it. See parsers.py.
const fs = require("node:fs");

const squeeze = (text) => text.replace(/\s+/g, "");
// These leave no element in our model, or are read as something other than markup.
const WRAPPERS = /^(slot|Fragment|React\.Fragment|AnimatePresence|ng-container|svelte:(fragment|head))?$/;
const RAW = /^(script|style)$/;

// `describe` gives a node's {name, attributes, text, children}, whichever of them it has.
function markupFacts(root, describe) {
  const facts = [];
  const visit = (node, parent) => {
    const { name = "", attributes = [], text = "", children = [] } = describe(node);
    if (RAW.test(name)) return;
    for (const word of text.split(/\s+/)) if (word) facts.push(`word ${word}`);
    if (!WRAPPERS.test(name)) {
      facts.push(`element ${name} in ${parent}`.toLowerCase());
      for (const [key, value] of attributes) {
        if (/^(alt|href|id|src|title|type|aria-label)$/.test(key)) {
          facts.push(`attribute ${key}=${squeeze(value)}`);
        }
      }
      parent = name;
    }
    for (const child of children) visit(child, parent);
  };
  visit(root, "");
  return facts;
}

function styleFacts(root) {
  const facts = [];
  root.walkDecls(({ prop, value, isNested }) => {
    if (isNested && !value) return;
    const plain = value.replace(/(^|\s)\/\*[\s\S]*?\*\//g, "").replace(/!(default|global)/g, "");
    facts.push(`declaration ${prop}:${squeeze(plain)}`.toLowerCase());
  });
  root.walkRules(() => void facts.push("rule"));
  root.walkAtRules(({ name }) => void facts.push(`at-rule ${name}`.toLowerCase()));
  return facts;
}

function html(text) {
  const options = { sourceCodeLocationInfo: true, scriptingEnabled: false };
  const parse5 = require("parse5");
  const parse = /<(html|head|body)[\s>]/i.test(text) ? parse5.parse : parse5.parseFragment;
  return markupFacts(parse(text, options), (node) => ({
    name: node.sourceCodeLocation ? node.tagName : "", // an implied element has no location
    attributes: node.attrs?.filter((each) => !each.prefix).map((each) => [each.name, each.value]),
    text: node.value,
    children: node.tagName === "iframe" ? [] : (node.content ?? node).childNodes,
  }));
}

function jsx(text) {
  const ts = require("typescript");
  const decode = (raw) => html(`<p>${raw.replaceAll("<", "&lt;")}`).slice(1).map((f) => f.slice(5));
  const file = ts.createSourceFile("file.tsx", text, ts.ScriptTarget.Latest, true);
  if (file.parseDiagnostics.length) throw new SyntaxError();
  return markupFacts(file, (node) => {
    const children = [];
    ts.forEachChild(node, (child) => void children.push(child));
    const tag = ts.isJsxSelfClosingElement(node) ? node : node.openingElement;
    return {
      name: tag?.tagName.getText(),
      attributes: tag?.attributes.properties
        .filter((each) => each.initializer && ts.isStringLiteral(each.initializer))
        .map((each) => [each.name.getText(), decode(each.initializer.text).join("")]),
      text: ts.isJsxText(node) ? decode(node.text).join(" ") : "",
      children,
    };
  });
}

function vue(text) {
  const root = require("@vue/compiler-dom").parse(text, { parseMode: "sfc" });
  return markupFacts({ children: root.children.filter((n) => n.tag === "template") }, (node) => ({
    name: node.tag === "template" ? "" : node.tag,
    attributes: node.props?.filter((each) => each.value).map((e) => [e.name, e.value.content]),
    text: node.type === 2 ? node.content : "",
    children: node.children,
  }));
}

function svelte(text) {
  const root = require("svelte/compiler").parse(text, { modern: true });
  const parts = "fragment consequent alternate body fallback pending then catch".split(" ");
  return markupFacts(root, (node) => ({
    name: node.attributes ? node.name : "",
    attributes: node.attributes
      ?.filter((each) => each.value?.length === 1 && each.value[0].type === "Text")
      .map((each) => [each.name, each.value[0].data]),
    text: node.type === "Text" ? node.data : "",
    children: node.nodes ?? parts.map((part) => node[part]).filter(Boolean),
  }));
}

async function astro(text) {
  const { ast } = await require("@astrojs/compiler").parse(text);
  const isTag = (node) => /^(element|component|custom-element)$/.test(node.type);
  return markupFacts(ast, (node) => ({
    name: isTag(node) ? node.name : "",
    attributes: node.attributes?.filter((e) => e.kind === "quoted").map((e) => [e.name, e.value]),
    // This compiler leaves character references as written.
    text: node.type === "text" ? node.value.replace(/\S*&\S*/g, "") : "",
    children: node.children?.filter((each) => node.type !== "expression" || each.type !== "text"),
  }));
}

function angular(text) {
  const ng = require("@angular/compiler");
  const options = { tokenizeExpansionForms: true, tokenizeBlocks: true, tokenizeLet: true };
  const { rootNodes, errors } = new ng.HtmlParser().parse(text, "", options);
  if (errors.length) throw new SyntaxError();
  return markupFacts({ children: rootNodes }, (node) => ({
    name: node instanceof ng.Element ? node.name.replace(/^:\w+:/, "") : "",
    attributes: node.attrs?.filter((e) => !e.value.includes("{{")).map((e) => [e.name, e.value]),
    text: node instanceof ng.Text ? node.value.replace(/\{\{[\s\S]*?\}\}/g, " ") : "",
    children: node.children,
  }));
}

// Only the JSX is compared: we leave Markdown and specimens unread.
async function mdx(text) {
  const source = text.replace(/^---\r?\n[\s\S]*?\n---/, "");
  const root = require("@mdx-js/mdx").createProcessor().parse(source);
  return markupFacts(root, (node) =>
    /^(?=[A-Z])\w*(Example|Preview|Demo|Playground|Canvas|Story)$/.test(node.name) && node.children.length
      ? {}
      : {
          name: node.name ?? "",
          attributes: node.attributes
            ?.filter((each) => typeof each.value === "string")
            .map((each) => [each.name, each.value]),
          children: node.children,
        },
  );
}

// We read Less with SCSS's signs, and a mixin call only as "something more".
function less(text) {
  const root = require("postcss-less").parse(text);
  root.walkAtRules((rule) => {
    if (rule.variable) rule.replaceWith({ prop: `@${rule.name}`, value: rule.value });
    else if (rule.mixin) rule.remove();
  });
  root.walkDecls((each) => void (each.extend && each.remove()));
  return styleFacts(root).map((fact) =>
    fact.replaceAll("@{", "#{").replaceAll("@", "$").replace("!important", ""),
  );
}

// This parser rewrites values as it prints them, so only the names are compared.
function sass(text) {
  const facts = [];
  require("sass-parser").sass.parse(text).walk((node) => {
    if (node.type === "rule") facts.push("rule");
    if (node.type === "decl") facts.push(`declaration ${node.prop}`.toLowerCase());
  });
  return facts;
}

const PARSERS = {
  css: (text) => styleFacts(require("postcss").parse(text)),
  scss: (text) => styleFacts(require("postcss-scss").parse(text)),
  ...{ html, jsx, tsx: jsx, vue, svelte, astro, angular, mdx, less, sass },
};

async function main() {
  const results = [];
  for (const [language, text] of JSON.parse(fs.readFileSync(0, "utf8"))) {
    try {
      results.push(await PARSERS[language](text));
    } catch (error) {
      if (error.code === "MODULE_NOT_FOUND") throw error;
      results.push(null);
    }
  }
  process.stdout.write(JSON.stringify(results));
}

main();
