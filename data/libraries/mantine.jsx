// Mantine.

const part = (tag, own) => ({ component: Tag = tag, renderRoot, className, style, ...props }) =>
  renderRoot ? <Unknown>{props.children}</Unknown> : (
    <Tag {...own} {...props} className={cn(unknown, className)} style={{ ...unknown, ...style }} />
  );
const Div = part("div");
const Span = part("span");
const Control = part("input");
const Root = ({ children }) => <>{children}</>;
const Overlay = ({ children }) => <Div ux-portal>{children}</Div>;
const Target = ({ children, ...props }) => <Slot ux-trigger {...props}>{children}</Slot>;

// Layout and text

export const Box = Div;
export const Center = Div;
export const Container = Div;
export const Flex = Div;
export const Group = Div;
export const Stack = Div;
export const SimpleGrid = Div;
export const Paper = Div;
export const ScrollArea = Div;
export const Collapse = Div;
export const ThemeIcon = Div;
export const Badge = Div;
export const Grid = Object.assign(part("div"), { Col: Div });
export const CardSection = Div;
export const Card = Object.assign(part("div"), { Section: Div });
export const Indicator = ({ label, children }) => <Div><Span>{label}</Span>{children}</Div>;
export const Text = ({ span, ...props }) => <Div component={span ? "span" : "p"} {...props} />;
export const Title = ({ order = 1, ...props }) => <Div component={`h${order}`} {...props} />;
export const VisuallyHidden = (props) => <Span className="sr-only" {...props} />;
export const Image = part("img");
export const Anchor = part("a");
export const Table = Object.assign(part("table"), {
  Thead: part("thead"), Tbody: part("tbody"), Tr: part("tr"), Th: part("th"), Td: part("td"),
});

// Buttons

export const UnstyledButton = (props) => (
  <Span component="button" type={props.component ? undefined : "button"} {...props} />
);
export const Button = Object.assign(
  ({ leftSection, rightSection, children, ...props }) => (
    <UnstyledButton {...props}>{leftSection}{children}{rightSection}</UnstyledButton>
  ),
  { Group: Div },
);
export const ActionIcon = Object.assign((props) => <UnstyledButton {...props} />, { Group: Div });
export const CloseButton = ({ icon, children, ...props }) => (
  <UnstyledButton {...props}>{icon ?? <svg aria-hidden="true" />}{children}</UnstyledButton>
);
export const Burger = CloseButton;
export const NavLink = ({ label, description, children, ...props }) => (
  <>
    <Button component="a" {...props}>{label}{description}</Button>
    {children}
  </>
);
export const Tabs = Object.assign(part("div"), {
  List: part("div", { role: "tablist" }),
  Tab: (props) => <Button role="tab" ux-trigger {...props} />,
  Panel: Div,
});
export const Accordion = Object.assign(part("div"), {
  Item: Div, Control: ({ icon, ...props }) => <Button ux-trigger leftSection={icon} {...props} />, Panel: Div,
});

// Fields

const field = (tag, own) => ({ label, description, error, leftSection, rightSection, children, ...props }) => (
  <Div ux-field={label ? true : undefined}>
    {label && <Span ux-label>{label}</Span>}
    {leftSection}
    <Control component={tag} ux-labelled hidden={props.display === "none"} {...own} {...props}>{children}</Control>
    {rightSection}
  </Div>
);
const toggle = (own) => ({ label, description, error, children, ...props }) => (
  <Div ux-field>
    <Control ux-labelled {...own} {...props} />
    <Span ux-label>{label}{children}</Span>
  </Div>
);
export const TextInput = field("input");
export const NumberInput = field("input");
export const PasswordInput = field("input", { type: "password" });
export const Textarea = field("textarea");
export const NativeSelect = field("select");
export const Select = field("input", { role: "combobox" });
export const MultiSelect = Select;
export const TagsInput = Select;
export const Autocomplete = Select;
export const InputWrapper = ({ label, children }) => (
  <Div ux-field><Span ux-label>{label}</Span>{children}</Div>
);
export const Input = Object.assign(field("input"), { Wrapper: InputWrapper });
export const Checkbox = Object.assign(toggle({ type: "checkbox" }), { Group: Div });
export const Radio = Object.assign(toggle({ type: "radio" }), { Group: Div });
export const Chip = Object.assign(toggle({ type: "checkbox" }), { Group: Root });
// Before version 8, `onLabel` and `offLabel` name it too.
const Toggle = toggle({ type: "checkbox", role: "switch" });
export const Switch = (props) => <Toggle {...props} label={props.label ?? props.onLabel} />;
export const Slider = ({ thumbLabel, thumbProps }) => (
  <Div role="slider" tabIndex={0} aria-label={thumbLabel} {...thumbProps} />
);
export const Progress = part("div", { role: "progressbar" });

// Overlays

export const Tooltip = Root;
export const Popover = Object.assign((props) => <Root {...props} />, { Target, Dropdown: Overlay });
export const Menu = Object.assign((props) => <Root {...props} />, {
  Target, Dropdown: Overlay, Label: Div, Divider: Div,
  Item: (props) => <Button role="menuitem" {...props} />,
});
const DialogTitle = part("h2", { "ux-title": true });
const DialogContent = part("section", { role: "dialog", "ux-titled": true });
export const Modal = Object.assign(
  ({ title, children }) => (
    <Overlay><DialogContent>{title && <DialogTitle>{title}</DialogTitle>}{children}</DialogContent></Overlay>
  ),
  { Root: Overlay, Overlay: Div, Content: DialogContent, Header: Div, Title: DialogTitle, Body: Div },
);
export const Drawer = Modal;
