// Base UI. A switch, checkbox or radio is a <span> that borrows the label of a hidden <input>, so
// it is described as a <button>, which a label names in the same ways.

const part = (tag, own) => ({ render, ...props }) => {
  const Tag = tag;
  if (render === undefined) return <Tag {...own} {...props} />;
  if (typeof render === "function") return <Unknown {...unknown}>{props.children}</Unknown>;
  return cloneElement(render, { ...own, ...props, ...render.props });
};
export const useRender = ({ defaultTagName: Tag = "div", render, props }) => {
  const Part = part(Tag);
  return <Part render={render} {...props} />;
};
const control = (role) =>
  part("button", { type: "button", role, "ux-trigger": true, "ux-labelled": true });
const menuItem = (role) => part("div", { role, tabIndex: -1, "ux-trigger": true });
const gauge = (role) => ({
  Root: part("div", { role, "ux-field": true, "ux-labelled": true }),
  Label: Caption, Track: Div, Indicator: Div, Value,
});

const Root = ({ children }) => <>{children}</>;
const FieldRoot = ({ id, children }) => <div ux-field id={id}>{children}</div>;
const Div = part("div");
const Span = part("span");
const Caption = part("span", { "ux-label": true });
const Value = () => <span>{unknown}</span>;
const Trigger = part("button", { type: "button", "ux-trigger": true });
const Portal = ({ children }) => <div ux-portal style={unknown}>{children}</div>;
const Rule = part("div", { role: "separator" });

const popupParts = { Root, Trigger, Portal, Backdrop: Div, Positioner: Div, Popup: Div, Arrow: Div };
const dialogParts = {
  ...popupParts, Viewport: Div, Close: Trigger,
  Title: part("h2", { "ux-title": true }), Description: part("p"),
};
const listParts = {
  ...popupParts, Root: FieldRoot, Label: Caption, Value, Icon: part("span", { "aria-hidden": "true" }),
  List: Div, Group: Div, GroupLabel: Div, Separator: Rule,
  Item: menuItem("option"), ItemText: Div, ItemIndicator: Span,
};

export const Accordion = { Root: Div, Item: Div, Header: part("h3"), Trigger, Panel: Div };
export const AlertDialog = {
  ...dialogParts, Popup: part("div", { role: "alertdialog", "ux-titled": true }),
};
export const Avatar = { Root: Span, Image: part("img"), Fallback: Span };
export const Button = part("button", { type: "button" });
export const Checkbox = { Root: control("checkbox"), Indicator: Span };
export const CheckboxGroup = Div;
export const Collapsible = { Root: Div, Trigger, Panel: Div };
export const Combobox = {
  ...listParts, Trigger: control(), Input: part("input", { role: "combobox", "ux-labelled": true }),
};
export const Autocomplete = Combobox;
export const Dialog = { ...dialogParts, Popup: part("div", { role: "dialog", "ux-titled": true }) };
export const Input = part("input", { "ux-labelled": true });
export const Field = {
  Root: part("div", { "ux-field": true }), Item: part("div", { "ux-field": true }),
  Label: part("label", { "ux-label": true }), Control: Input, Description: part("p"), Error: Div,
};
export const Form = part("form");
export const Menu = {
  ...popupParts, Popup: part("div", { role: "menu" }), SubmenuRoot: Root, Separator: Rule,
  Group: Div, GroupLabel: Div, RadioGroup: Div, CheckboxItemIndicator: Span, RadioItemIndicator: Span,
  Item: menuItem("menuitem"), SubmenuTrigger: menuItem("menuitem"),
  CheckboxItem: menuItem("menuitemcheckbox"), RadioItem: menuItem("menuitemradio"),
};
export const ContextMenu = { ...Menu, Trigger: Div };
export const Meter = gauge("meter");
export const NumberField = {
  Root: part("div", { "ux-field": true }), Group: Div, Input,
  Increment: part("button", { type: "button", "aria-label": "Increase", "ux-trigger": true }),
  Decrement: part("button", { type: "button", "aria-label": "Decrease", "ux-trigger": true }),
};
export const Popover = dialogParts;
export const Progress = gauge("progressbar");
export const Radio = { Root: control("radio"), Indicator: Span };
export const RadioGroup = part("div", { role: "radiogroup" });
export const ScrollArea = {
  Root: Div, Viewport: Div, Content: Div, Scrollbar: Div, Thumb: Div, Corner: Div,
};
export const Select = { ...listParts, Trigger: control("combobox") };
export const Separator = Rule;
export const Slider = {
  Root: part("div", { "ux-field": true }), Label: Caption, Value,
  Control: Div, Track: Div, Indicator: Div,
  Thumb: ({ getAriaLabel, className, ...props }) => (
    <div className={className}>
      <input type="range" ux-labelled aria-label={getAriaLabel && unknown} {...props} />
    </div>
  ),
};
export const Switch = { Root: control("switch"), Thumb: Span };
export const Tabs = {
  Root: Div, List: part("div", { role: "tablist" }), Indicator: Span, Panel: Div,
  Tab: part("button", { type: "button", role: "tab", "ux-trigger": true }),
};
export const Toggle = Trigger;
export const ToggleGroup = Div;
export const Tooltip = { ...popupParts, Provider: Root };
