// Mantine.

const part = (tag, own) => ({ component: Tag = tag, renderRoot, ...props }) =>
  renderRoot ? <Unknown>{props.children}</Unknown> : <Tag ux-part="" {...own} {...props} />;
const named = (names, tag = "div") => part(tag, { "ux-part": names });
const Div = part("div");
const Span = part("span");
const Control = part("input");
const Root = ({ children }) => <>{children}</>;
const Overlay = ({ children }) => <Div ux-portal>{children}</Div>;
const Dropdown = (props) => <Div ux-portal ux-part="dropdown" {...props} />;
const Target = ({ children, ...props }) => <Slot ux-trigger {...props}>{children}</Slot>;

// Layout and text

export const Box = named("Box");
export const Center = named("Center");
export const Container = named("Container");
export const Flex = named("Flex");
export const Group = named("Group");
export const Stack = named("Stack");
export const SimpleGrid = named("SimpleGrid");
export const Paper = named("Paper");
export const ScrollArea = named("ScrollArea");
export const Collapse = named("Collapse");
export const ThemeIcon = Div;
export const Badge = ({ leftSection, rightSection, ...props }) => <Div ux-part="variant Badge" {...props} />;
export const Grid = Object.assign(named("Grid"), { Col: named("GridCol") });
export const CardSection = named("CardSection");
export const Card = Object.assign(named("Card"), { Section: CardSection });
export const Avatar = Object.assign(
  ({ src, alt, name, children, ...props }) => (
    <Div ux-part={src ? "" : "variant Avatar"} {...props}>{src ? <img src={src} alt={alt} /> : <>{children}{name}</>}</Div>
  ),
  { Group: Box },
);
export const Fieldset = ({ legend, children, ...props }) => (
  <Div component="fieldset" ux-part={props.variant ? "" : "Paper Fieldset"} {...props}>
    {legend && <Box component="legend" ux-text>{legend}</Box>}{children}
  </Div>
);
export const Code = named("Code", "code");
export const Spoiler = ({ showLabel, hideLabel, ...props }) => <Box {...props} />;
export const Timeline = Object.assign(({ color, ...props }) => <Box {...props} />, {
  Item: ({ title, bullet, color, children, ...props }) => <Box {...props}><Box ux-text>{title}</Box>{children}</Box>,
});
export const Indicator = ({ label, children }) => <Div><Span>{label}</Span>{children}</Div>;
export const Text = ({ span, ...props }) => <Div ux-part="Text" component={span ? "span" : "p"} {...props} />;
export const Title = (props) => <Div ux-part="Title" component={`h${props.order ?? 1}`} {...props} />;
export const VisuallyHidden = (props) => <Span className="sr-only" {...props} />;
export const Image = part("img");
export const Anchor = named("Text Anchor", "a");
export const Table = Object.assign(named("Table", "table"), {
  Thead: named("TableThead", "thead"), Tbody: named("TableTbody", "tbody"), Tr: named("TableTr", "tr"),
  Th: named("TableTh", "th"), Td: named("TableTd", "td"), ScrollContainer: ScrollArea,
  Tfoot: named("TableTfoot", "tfoot"), Caption: named("Table.caption", "caption"),
});

export const AppShell = Object.assign(named("AppShell"), {
  Header: named("Paper", "header"), Navbar: named("Paper", "nav"), Aside: named("Paper", "aside"),
  Footer: named("Paper", "footer"), Main: named("AppShellMain", "main"), Section: Box,
});
export const Divider = ({ label, ...props }) => (
  <Div ux-part="Divider" role="separator" {...props}>
    {label && <Span ux-text ux-part="dimmed Divider.label">{label}</Span>}
  </Div>
);
export const AspectRatio = named("AspectRatio");
export const Breadcrumbs = ({ separator, ...props }) => <Div ux-part="Breadcrumbs" {...props} />;
export const List = Object.assign(named("List", "ul"), { Item: named("ListItem", "li") });
export const Alert = ({ title, icon, withCloseButton, closeButtonLabel, children, ...props }) => (
  <Div ux-part="variant Alert" role="alert" {...props}>
    <Span ux-text ux-part="Alert.title">{title}</Span>
    <Div ux-part="Alert.message" variant={props.variant}>{children}</Div>
    {withCloseButton && <CloseButton ux-trigger aria-label={closeButtonLabel} />}
  </Div>
);

// Buttons

export const UnstyledButton = (props) => (
  <Span ux-part="UnstyledButton" component="button" type={props.component ? undefined : "button"} {...props} />
);
export const Button = Object.assign(
  ({ leftSection, rightSection, children, ...props }) => (
    <UnstyledButton ux-part="variant Button" {...props}>
      {leftSection}{children}{rightSection}
    </UnstyledButton>
  ),
  { Group: Div },
);
export const ActionIcon = Object.assign((props) => <UnstyledButton ux-part="" {...props} />, { Group: Div });
export const CloseButton = ({ icon, children, ...props }) => (
  <UnstyledButton {...props}>{icon ?? <svg aria-hidden="true" />}{children}</UnstyledButton>
);
export const Burger = CloseButton;
export const NavLink = ({ label, description, children, ...props }) => (
  <>
    <Button ux-text ux-part="UnstyledButton NavLink" component="a" {...props}>
      {label}{description && <Span ux-text ux-part={props.active === undefined ? "dimmed" : ""}>{description}</Span>}
    </Button>
    {children}
  </>
);
const InTabs = createContext();
const Tab = (props) => {
  const { variant, color, styles, classNames, autoContrast } = useContext(InTabs);
  const names = variant === "pills" ? "variant Button" : "UnstyledButton Tab";
  return (
    <Button
      ux-text ux-part={styles || classNames || autoContrast ? "" : names} role="tab" ux-trigger color={color} {...props}
    />
  );
};
const TabsRoot = ({ color, children, ...props }) => (
  <InTabs.Provider value={{ color, ...props }}><Div ux-part="Tabs" {...props}>{children}</Div></InTabs.Provider>
);
export const Tabs = Object.assign(TabsRoot, {
  List: part("div", { "ux-part": "TabsList", role: "tablist" }),
  Tab,
  Panel: named("TabsPanel"),
});
export const Pagination = ({ withControls = true, getControlProps, previousIcon }) => (
  <Div>{withControls && <CloseButton ux-trigger icon={previousIcon && unknown} {...getControlProps?.("previous")} />}</Div>
);
export const Accordion = Object.assign(named("Accordion"), {
  Item: named("AccordionItem"), Panel: named("AccordionPanel"),
  Control: ({ icon, ...props }) => <Button ux-part="UnstyledButton AccordionControl" ux-trigger leftSection={icon} {...props} />,
});

// Fields

const field = (tag, own) => ({ label, description, error, leftSection, rightSection, children, ...props }) => (
  <Div ux-part={props.styles || props.classNames || props.c ? "" : "InputWrapper"} ux-field={label ? true : undefined}>
    {label && <Span ux-label ux-part="label">{label}</Span>}
    {description && <Span ux-text ux-part="dimmed InputWrapper.description">{description}</Span>}
    {leftSection}
    <Control component={tag} ux-labelled hidden={props.display === "none"} {...own} {...props}>{children}</Control>
    {rightSection}
  </Div>
);
const toggle = (own) => ({ label, description, error, children, ...props }) => (
  <Div ux-field ux-part={props.styles || props.classNames || props.c || children ? "" : "label"}>
    <Control ux-labelled {...own} {...props} />
    <Span ux-label ux-part="label">{label}{children}</Span>
    {description && <Span ux-text ux-part="dimmed InputWrapper.description">{description}</Span>}
  </Div>
);
export const TextInput = field("input");
export const NumberInput = field("input");
export const ColorInput = ({ withEyeDropper = true, eyeDropperButtonProps, rightSection, ...props }) => (
  <TextInput {...props} rightSection={rightSection ?? (withEyeDropper && <CloseButton ux-trigger {...eyeDropperButtonProps} />)} />
);
export const ColorSwatch = Div;
export const PasswordInput = field("input", { type: "password" });
export const Textarea = field("textarea");
export const NativeSelect = field("select");
export const Select = field("input", { role: "combobox" });
export const MultiSelect = Select;
export const TagsInput = Select;
export const Autocomplete = Select;
const Labelled = ({ label, description, children, ...props }) => (
  <Div ux-part={props.styles || props.classNames || props.c ? "" : "InputWrapper"} ux-field={props["ux-field"]}>
    <Span ux-label={props["ux-field"]} ux-text ux-part="label">{label}</Span>
    {description && <Span ux-text ux-part="dimmed InputWrapper.description">{description}</Span>}
    {children}
  </Div>
);
export const InputWrapper = (props) => <Labelled ux-field {...props} />;
export const Input = Object.assign(field("input"), { Wrapper: InputWrapper });
export const Checkbox = Object.assign(toggle({ type: "checkbox" }), { Group: Labelled });
export const Radio = Object.assign(toggle({ type: "radio" }), { Group: Labelled });
export const Chip = Object.assign(toggle({ type: "checkbox" }), { Group: Root });
// Before version 8, `onLabel` and `offLabel` name it too.
const Toggle = toggle({ type: "checkbox", role: "switch" });
export const Switch = (props) => <Toggle {...props} label={props.label ?? props.onLabel} />;
export const Slider = ({ thumbLabel, thumbProps }) => (
  <Div role="slider" tabIndex={0} aria-label={thumbLabel} {...thumbProps} />
);
export const RangeSlider = ({ thumbFromLabel, thumbProps }) => <Slider thumbLabel={thumbFromLabel} thumbProps={thumbProps && unknown} />;
const Bar = part("div", { role: "progressbar" });
export const Progress = Object.assign((props) => <Bar {...props} />, {
  Root: Div, Label: Span,
  Section: ({ withAria = true, ...props }) => <Div role={withAria ? "progressbar" : undefined} {...props} />,
});
export const NavigationProgress = (props) => <Progress ux-portal {...props} />; // @mantine/nprogress

// Overlays

export const Tooltip = Root;
export const Popover = Object.assign((props) => <Root {...props} />, { Target, Dropdown });
export const Menu = Object.assign((props) => <Root {...props} />, {
  Target, Dropdown, Label: named("dimmed MenuLabel"), Divider: Div,
  Item: (props) => <Button ux-part="UnstyledButton MenuItem" role="menuitem" {...props} />,
});
const DialogTitle = part("h2", { "ux-title": true });
const DialogContent = part("section", { role: "dialog", "ux-titled": true });
export const Modal = Object.assign(
  ({ title, styles, classNames, children }) => (
    <Overlay>
      <DialogContent ux-part="Paper Modal.content" styles={styles} classNames={classNames}>
        {title && <DialogTitle>{title}</DialogTitle>}{children}
      </DialogContent>
    </Overlay>
  ),
  { Root: Overlay, Overlay: Div, Content: DialogContent, Header: Div, Title: DialogTitle, Body: named("ModalBody") },
);
export const Drawer = Modal;
