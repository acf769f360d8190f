// Runs axe-core, which Python has loaded into this world.

var undecidedTexts = []; // the elements whose contrast axe-core could not work out

async function runAxe(tags, extraRules, hasFrames) {
  // A timer may start a fade at any moment, and axe-core would measure it part of the way.
  finishAnimations();
  const observer = watchChanges(finishAnimations);
  const results = await axe.run(document, {
    runOnly: { type: "tag", values: tags },
    rules: Object.fromEntries(extraRules.map((id) => [id, { enabled: true }])),
    resultTypes: ["violations", "incomplete"],
    elementRef: true,
    iframes: hasFrames,
    selectors: hasFrames,
    preload: { assets: ["media"], timeout: 2000 },
  });
  observer.disconnect();
  const contrast = results.incomplete.find((rule) => rule.id === "color-contrast");
  undecidedTexts = (contrast?.nodes ?? []).map((node) => node.element).filter(Boolean);
  return results.violations.flatMap((rule) =>
    rule.nodes.map((node) => {
      const [check] = [...node.all, ...node.none, ...node.any];
      return {
        rule: rule.id,
        node: node.element ? describe(node.element) : describeInFrame(node),
        // Each of several `any` checks is only one way to pass.
        detail: node.any.length > 1 ? "" : (check?.message ?? ""),
        colors: rule.id === "color-contrast" ? check?.data : null,
      };
    }),
  );
}

/** An element of an inner frame is shown at that frame. */
function describeInFrame({ target: [outer, ...inner], html }) {
  const frame = describe(axe.utils.shadowSelect(outer) ?? document.documentElement);
  const selector = [frame.selector, ...inner.flat()].join(" >>> ");
  const tag = /\w+/.exec(html)?.[0] ?? frame.tag;
  return { ...frame, selector, tag, signature: String(inner.at(-1)), attributes: {}, text: "" };
}

function axeRules() {
  const rules = axe.getRules();
  return rules.map((rule) => ({ ...rule, impact: axe.utils.getRule(rule.ruleId).impact }));
}
