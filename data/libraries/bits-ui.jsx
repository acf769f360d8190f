// Bits UI. A `child` snippet replaces the element, and spreads the props itself.

const part = (tag, own) => (props) => {
  const Tag = tag;
  const { child, children, ...rest } = props;
  if (child) return renderChild(child, { ...own, ...rest });
  return props.asChild ? <Unknown>{children}</Unknown> : <Tag {...own} {...props} />;
};
const control = (role) => part("button", { type: "button", role, "ux-trigger": true });
const menuItem = (role) => part("div", { role, tabIndex: -1, "ux-trigger": true });

const Root = ({ children }) => <>{children}</>;
const Div = part("div");
const Span = part("span");
const Anchor = part("a");
const Pressable = part("button");
const Trigger = control();
const Portal = ({ children }) => <div ux-portal style={unknown}>{children}</div>;
const Popup = part("div", { "ux-portal": true });

const dialogParts = {
  Root, Trigger, Portal, Overlay: Div, Close: Trigger,
  Title: part("div", { role: "heading", "ux-title": true }), Description: Div,
};
const menuParts = {
  Root, Trigger, Portal, Content: Popup, Sub: Root, SubContent: Popup,
  Group: Div, GroupHeading: Div, RadioGroup: Div, Separator: Div,
  Item: menuItem("menuitem"), SubTrigger: menuItem("menuitem"),
};

export const Accordion = { Root: Div, Item: Div, Header: Div, Trigger, Content: Div };
export const AlertDialog = {
  ...dialogParts, Action: Trigger, Cancel: Trigger,
  Content: part("div", { role: "alertdialog", "ux-titled": true }),
};
export const Avatar = { Root: Div, Image: part("img"), Fallback: Span };
export const Button = { Root: (props) => (props.href ? <Anchor {...props} /> : <Pressable {...props} />) };
export const Checkbox = { Root: control("checkbox") };
export const Collapsible = { Root: Div, Trigger, Content: Div };
export const Combobox = { Root, Input: part("input", { role: "combobox" }), Portal, Content: Popup };
export const ContextMenu = { ...menuParts, Trigger: Div };
export const DatePicker = { Root, Trigger, Content: Popup };
export const DateRangePicker = DatePicker;
export const Dialog = { ...dialogParts, Content: part("div", { role: "dialog", "ux-titled": true }) };
export const DropdownMenu = menuParts;
export const Label = { Root: part("label") };
export const Popover = { Root, Trigger, Portal, Content: Popup, Close: Trigger };
export const Progress = { Root: part("div", { role: "progressbar" }) };
export const RadioGroup = { Root: part("div", { role: "radiogroup" }), Item: control("radio") };
// Earlier versions render a plain button, which its value names, so the role is left unknown.
export const Select = { Root, Trigger: control(unknown), Portal, Content: Popup };
export const Separator = { Root: Div };
export const Slider = { Root: Span, Range: Span, Thumb: part("span", { role: "slider", tabIndex: 0 }) };
export const Switch = { Root: control("switch"), Thumb: Span };
export const Tabs = { Root: Div, List: part("div", { role: "tablist" }), Trigger: control("tab"), Content: Div };
export const Toggle = { Root: Trigger };
export const Tooltip = { Provider: Root, Root, Trigger, Portal, Content: Popup };
