// Radix Primitives. Reka UI, its port to Vue, shares these entries; it adds the `as` prop.

const part = (tag, own) => ({ asChild, as: Tag = tag, ...props }) =>
  asChild || Tag === "template" ? <Slot {...own} {...props} /> : <Tag {...own} {...props} />;
const control = (role) => part("button", { type: "button", role, "ux-trigger": true });
const dialog = (role) => part("div", { role, "ux-titled": true });
const menuItem = (role) => part("div", { role, tabIndex: -1, "ux-trigger": true });

const Root = ({ children }) => <>{children}</>;
const Div = part("div");
const Span = part("span");
const Trigger = control();
const Away = ({ children }) => <div ux-portal style={unknown}>{children}</div>;
const Popup = part("div", { "ux-portal": true });
const Arrow = () => <svg aria-hidden="true" />;
const Rule = part("div", { role: "separator" });
const Hidden = part("span", { className: "sr-only", style: unknown });
const Link = part("a", { "ux-trigger": true });

const dialogParts = {
  Root, Trigger, Portal: Away, Overlay: Div, Close: Trigger,
  Title: part("h2", { "ux-title": true }), Description: part("p"),
};
const menuParts = {
  Root, Trigger, Portal: Away, Arrow, Separator: Rule, Sub: Root,
  Content: part("div", { role: "menu", "ux-portal": true }),
  SubContent: part("div", { role: "menu", "ux-portal": true }),
  Group: Div, RadioGroup: Div, Label: Div, ItemIndicator: Span,
  Item: menuItem("menuitem"), SubTrigger: menuItem("menuitem"),
  CheckboxItem: menuItem("menuitemcheckbox"), RadioItem: menuItem("menuitemradio"),
};

export const AccessibleIcon = {
  Root: ({ label, children }) => <>{children}<Hidden>{label}</Hidden></>,
};
export const Accordion = { Root: Div, Item: Div, Header: part("h3"), Trigger, Content: Div };
export const AlertDialog = {
  ...dialogParts, Content: dialog("alertdialog"), Action: Trigger, Cancel: Trigger,
};
export const AspectRatio = { Root: Div };
export const Avatar = { Root: Span, Image: part("img"), Fallback: Span };
export const Checkbox = { Root: control("checkbox"), Indicator: Span };
export const Collapsible = { Root: Div, Trigger, Content: Div };
export const ContextMenu = { ...menuParts, Trigger: Span };
export const Dialog = { ...dialogParts, Content: dialog("dialog") };
export const DropdownMenu = menuParts;
export const Form = {
  Root: part("form"),
  Field: part("div", { "ux-field": true }),
  Label: part("label", { "ux-label": true }),
  Control: part("input", { "ux-labelled": true }),
  Submit: part("button", { type: "submit" }),
};
export const HoverCard = { Root, Trigger: Link, Portal: Away, Content: Popup, Arrow };
export const Label = { Root: part("label") };
export const Menubar = { ...menuParts, Root: Div, Menu: Root, Trigger: control("menuitem") };
export const NavigationMenu = {
  Root: part("nav"), List: part("ul"), Item: part("li"), Trigger, Link,
  Content: Popup, Sub: Div, Indicator: Div, Viewport: Div,
};
export const Popover = {
  Root, Trigger, Anchor: Div, Portal: Away, Content: Popup, Close: Trigger, Arrow,
};
export const Portal = { Root: Away };
export const Primitive = { Root: Div };
export const Progress = { Root: part("div", { role: "progressbar" }), Indicator: Div };
export const RadioGroup = {
  Root: part("div", { role: "radiogroup" }), Item: control("radio"), Indicator: Span,
};
export const ScrollArea = { Root: Div, Viewport: Div, Scrollbar: Div, Thumb: Div, Corner: Div };
export const Select = {
  Root, Trigger: control("combobox"), Portal: Away, Content: Popup, Viewport: Div, Arrow,
  Value: () => <span>{unknown}</span>,
  Icon: part("span", { "aria-hidden": "true" }),
  Group: Div, Label: Div, Separator: Rule, ScrollUpButton: Div, ScrollDownButton: Div,
  Item: menuItem("option"), ItemText: Span, ItemIndicator: Span,
};
export const Separator = { Root: Rule };

// The thumbs of a range are named "Minimum" and "Maximum". A single thumb gets no name.
const SliderValues = createContext();
const Thumb = part("span", { role: "slider", tabIndex: 0 });
export const Slider = {
  Root: (props) => (
    <SliderValues.Provider value={props.value ?? props.modelValue ?? props.defaultValue ?? [0]}>
      <Span {...props} />
    </SliderValues.Provider>
  ),
  Track: Span,
  Range: Span,
  Thumb: (props) => <Thumb aria-label={useContext(SliderValues)[1] ? unknown : undefined} {...props} />,
};

export const Switch = { Root: control("switch"), Thumb: Span };
export const Tabs = {
  Root: Div, List: part("div", { role: "tablist" }), Trigger: control("tab"), Content: Div,
};
export const Toggle = { Root: Trigger };
export const ToggleGroup = { Root: Div, Item: Trigger };
export const Toolbar = {
  Root: Div, Button: part("button", { type: "button" }), Link, Separator: Rule,
  ToggleGroup: Div, ToggleItem: Trigger,
};
export const Tooltip = { Provider: Root, Root, Trigger, Portal: Away, Content: Popup, Arrow };
export const VisuallyHidden = { Root: Hidden };
