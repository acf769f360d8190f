// Chakra UI 3. The components that only version 2 has, such as FormControl, stay unknown.

const part = (tag, own) => ({ as: Tag = tag, asChild, className, style, ...props }) => {
  const Outer = asChild ? Slot : Tag;
  return (
    <Outer {...own} {...props} className={cn(unknown, className)} style={{ ...unknown, ...style }} />
  );
};
const labelled = (tag, own) => part(tag, { "ux-labelled": true, ...own });
const Div = part("div");
const Span = part("span");
const Root = ({ children }) => <>{children}</>;
const Trigger = part("button", { type: "button", "ux-trigger": true });
const Popup = part("div", { "ux-portal": true });
const Mark = part("span", { "aria-hidden": "true" });

export const Box = Div;
export const Center = Div;
export const Container = Div;
export const Flex = Div;
export const Grid = Div;
export const GridItem = Div;
export const SimpleGrid = Div;
export const Stack = Div;
export const HStack = Div;
export const VStack = Div;
export const Badge = Span;
export const Card = { Root: Div, Header: Div, Body: Div, Footer: Div, Title: part("h3"), Description: part("p") };
export const Text = part("p");
export const Heading = part("h2");
export const Image = part("img");
export const Link = part("a");
export const Icon = (props) => (props["aria-label"] ? <Span>{unknown}</Span> : <Mark />);
export const Portal = ({ children }) => <Popup>{children}</Popup>;

export const Button = part("button", { type: "button" });
export const IconButton = Button;
export const CloseButton = part("button", { type: "button", "aria-label": "Close" });

export const Field = {
  Root: part("div", { "ux-field": true }), Label: part("label", { "ux-label": true }),
  HelperText: Span, ErrorText: Span, RequiredIndicator: Mark,
};
const Control = labelled("input");
export const Input = (props) => <Control hidden={props.display === "none"} {...props} />;
export const InputGroup = ({ startElement, endElement, children }) => (
  <Div>{startElement}{children}{endElement}</Div>
);
export const Textarea = labelled("textarea");
export const NativeSelect = { Root: Div, Field: labelled("select"), Indicator: Mark };
export const NumberInput = {
  Root: Field.Root, Label: Field.Label, Input: labelled("input", { role: "spinbutton" }),
};
export const Checkbox = {
  Root: part("label"), HiddenInput: labelled("input", { type: "checkbox" }),
  Control: Mark, Indicator: Mark, Label: Span,
};
export const Switch = { ...Checkbox, Thumb: Mark };
export const RadioGroup = {
  Root: Div, Item: part("label"), ItemHiddenInput: part("input", { type: "radio" }),
  ItemIndicator: Mark, ItemText: Span,
};

export const Tabs = {
  Root: Div, List: part("div", { role: "tablist" }), Content: Div,
  Trigger: part("button", { type: "button", role: "tab", "ux-trigger": true }),
};
export const Menu = {
  Root, Trigger, Positioner: Popup, Content: Div, Item: part("div", { role: "menuitem", tabIndex: -1 }),
};
export const Popover = { Root, Trigger, Positioner: Popup, Content: Div, Body: Div };
export const Dialog = {
  Root, Trigger, ActionTrigger: Trigger, CloseTrigger: Trigger, Backdrop: Div, Positioner: Div,
  Content: part("div", { role: "dialog", "ux-titled": true }),
  Header: Div, Body: Div, Footer: Div, Title: part("h2", { "ux-title": true }), Description: Div,
};
export const Drawer = Dialog;
