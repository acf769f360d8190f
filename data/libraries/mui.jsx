// Material UI. It reads both the `inputProps` of versions 5 to 7 and the later `slotProps`.

const part = (tag, own) => ({ component: Tag = tag, ...props }) => <Tag ux-part="" {...own} {...props} />;
const named = (names, tag = "div") => part(tag, { "ux-part": names });
const Div = part("div");
const Span = part("span");
const Field = part("input");
// On a file input, `sx` usually hides the input behind a button.
const Wrapper = ({ of: { className, style, sx, hidden, ...props }, children }) => (
  <Span
    className={className} style={style} aria-hidden={props["aria-hidden"]}
    hidden={hidden ?? (props.type === "file" && sx && unknown)}
  >
    {children}
  </Span>
);
const Overlay = ({ children }) => <Div ux-portal>{children}</Div>;
const sheet = (names) => ({ children, sx, elevation, classes, PaperProps, slotProps, ...props }) => (
  <Div
    ux-portal ux-part={names} ux-root-sx={[props["ux-styled"], sx]} elevation={elevation} classes={classes}
    {...PaperProps} {...slotProps?.paper} slotProps={{ ...slotProps, paper: undefined }}
  >
    {children}
  </Div>
);
const Words = ({ of, ...props }) => <Span ux-text ux-part={`Typography text ${of}`} {...props} />;

// Layout and text

export const Box = named("system");
export const Stack = named("system Stack");
export const Grid = named("system Grid");
export const Grid2 = Grid;
export const Unstable_Grid2 = Grid;
export const Container = named("Container");
export const Paper = named("Paper");
export const Toolbar = named("Toolbar");
export const AppBar = named("Paper AppBar", "header");
export const Card = named("Paper Card");
export const CardActions = named("CardActions");
export const CardContent = named("CardContent");
export const CardHeader = ({ avatar, title, subheader, action, ...props }) => (
  <Div ux-part="CardHeader" {...props}>
    {avatar}<Words of="CardHeader.title">{title}</Words>
    <Words of="CardHeader.subheader">{subheader}</Words>{action}
  </Div>
);
export const CardMedia = ({ image, ...props }) => (
  <Div ux-part="CardMedia" role={image && !props.component ? "img" : undefined} src={image} {...props} />
);
export const Accordion = named("Paper Accordion");
export const AccordionActions = named("AccordionActions");
export const AccordionDetails = named("AccordionDetails");
export const Collapse = named("Collapse");
export const Stepper = named("Stepper");
export const Step = named("Step");
export const StepLabel = ({ optional, icon, children, ...props }) => (
  <Span ux-text ux-part="StepLabel" {...props}>{children}{optional}</Span>
);
export const StepContent = named("StepContent");
export const Divider = named("Divider");
export const Breadcrumbs = ({ separator, ...props }) => (
  <Div ux-part="Typography system text Breadcrumbs" component="nav" {...props} />
);
export const Fade = ({ children }) => <>{children}</>;
export const Grow = Fade;
export const Slide = Fade;
export const Zoom = Fade;
export const ClickAwayListener = Fade;
export const ListSubheader = named("ListSubheader", "li");
export const List = named("List", "ul");
export const ListItem = ({ secondaryAction, children, ...props }) => (
  <Div ux-part="ListItem" component="li" {...props}>{children}{secondaryAction}</Div>
);
export const ListItemAvatar = Div;
export const ListItemIcon = Div;
export const ListItemText = ({ primary, secondary, children, ...props }) => (
  <Div ux-part="ListItemText" {...props}>
    <Words of="ListItemText.primary">{primary}{children}</Words>
    {secondary && <Words of="ListItemText.secondary">{secondary}</Words>}
  </Div>
);
export const TableContainer = ({ component: Tag = "div", ...props }) =>
  typeof Tag === "string" ? <Tag ux-part="TableContainer" {...props} /> : <Tag {...props} />;
const InHead = createContext();
export const Table = (props) => (
  <InHead.Provider value={false}><Div ux-part="Table" component="table" {...props} /></InHead.Provider>
);
export const TableBody = named("TableBody", "tbody");
export const TableRow = named("selectable TableRow", "tr");
export const TableHead = (props) => (
  <InHead.Provider value={true}><Div ux-part="TableHead" component="thead" {...props} /></InHead.Provider>
);
export const TableCell = (props) =>
  !useContext(InHead)
    ? <Div ux-part="TableCell" component="td" variant="body" {...props} />
    : <Div ux-part="TableCell" component="th" variant="head" {...props} />;

const TAGS = { h1: "h1", h2: "h2", h3: "h3", h4: "h4", h5: "h5", h6: "h6", body1: "p", body2: "p" };
export const Typography = (props) => (
  <Span ux-part="Typography system text" component={TAGS[props.variant ?? "body1"]} {...props} />
);
export const Link = named("Typography Link system text", "a");
export const Icon = () => <Span aria-hidden="true" />;
export const SvgIcon = ({ titleAccess }) =>
  titleAccess ? <svg role="img"><title>{titleAccess}</title></svg> : <svg aria-hidden="true" />;
export const Avatar = ({ src, alt, children, ...props }) => (
  <Div ux-part="Avatar" {...props}>{src ? <img src={src} alt={alt} /> : children}</Div>
);
export const Chip = ({ avatar, icon, label, ...props }) => (
  <Span ux-text ux-part="Chip" {...props}>{avatar}{icon}{label}</Span>
);
export const Alert = ({ icon, action, children, ...props }) => (
  <Div ux-part="Paper Alert" role="alert" {...props}>{children}{action}</Div>
);
export const AlertTitle = named("AlertTitle");
export const Badge = ({ badgeContent, sx, children }) => (
  <Span ux-part="Badge" sx={sx}>{children}<Span>{badgeContent}</Span></Span>
);

// Buttons

const Base = ({ component, ...props }) => {
  if (props.href || props.to) return <Span {...props} component={component ?? "a"} />;
  if ((component ?? "button") === "button") return <Span type="button" {...props} component="button" />;
  return <Span role="button" tabIndex={0} {...props} component={component} />;
};
export const Button = ({ startIcon, endIcon, children, ...props }) => (
  <Base ux-part="ButtonBase Button" {...props}>{startIcon}{children}{endIcon}</Base>
);
export const ButtonBase = (props) => <Base ux-part="ButtonBase" {...props} />;
export const IconButton = (props) => <Base ux-part="ButtonBase IconButton" {...props} />;
export const Fab = Base;
export const CardActionArea = (props) => <Base ux-part="ButtonBase CardActionArea" {...props} />;
export const ButtonGroup = named("ButtonGroup");
export const ListItemButton = (props) => <Base ux-part="ButtonBase selectable ListItemButton" component="div" {...props} />;
export const TableSortLabel = (props) => <Base ux-part="ButtonBase TableSortLabel" component="span" {...props} />;
export const AccordionSummary = ({ expandIcon, ...props }) => <Base ux-part="ButtonBase AccordionSummary" ux-trigger {...props} />;
export const ToggleButtonGroup = Div;
export const ToggleButton = (props) => <Base ux-trigger {...props} />;
export const BottomNavigation = Div;
export const BottomNavigationAction = ({ icon, label, ...props }) => (
  <Base ux-trigger {...props}>{icon}{label}</Base>
);
export const Tabs = part("div", { "ux-part": "Tabs", role: "tablist" });
export const Tab = (props) => <BottomNavigationAction ux-part="ButtonBase Tab" role="tab" {...props} />;
export const MenuList = part("ul", { "ux-part": "List", role: "menu" });
export const MenuItem = part("li", { "ux-part": "ButtonBase selectable MenuItem", role: "menuitem", tabIndex: -1 });

// A title that is not a string names the child only while the tooltip is open.
export const Tooltip = ({ title, children }) =>
  cloneElement(children, { "aria-label": title ? unknown : undefined, ...children.props });

// Fields

export const FormControl = named("FormControl");
export const FormGroup = named("FormGroup");
export const RadioGroup = part("div", { "ux-part": "FormGroup RadioGroup", role: "radiogroup" });
export const FormHelperText = named("FormHelperText", "p");
export const FormLabel = named("FormLabel", "label");
export const InputLabel = named("FormLabel InputLabel", "label");
export const InputAdornment = Div;
export const FormControlLabel = ({ control, label, ...props }) => (
  <FormLabel ux-part="FormControlLabel" {...props}>
    {control}<Words of="FormControlLabel.label">{label}</Words>
  </FormLabel>
);

// Every other prop, `aria-label` too, lands on a <span> around the input.
const toggle = (own) => ({ id, disabled, tabIndex, inputProps, slotProps, ...props }) => (
  <Wrapper of={props}>
    <Field {...own} id={id} disabled={disabled} tabIndex={tabIndex} {...inputProps} {...slotProps?.input} />
  </Wrapper>
);
export const Checkbox = toggle({ type: "checkbox" });
export const Radio = toggle({ type: "radio" });
export const Switch = toggle({ type: "checkbox", role: "switch" });

export const InputBase = ({ inputProps, slotProps, startAdornment, endAdornment, ...props }) => (
  <Wrapper of={props}>
    {startAdornment}
    <Field
      component={props.inputComponent ?? (props.multiline ? "textarea" : "input")}
      id={props.id} type={props.type} placeholder={props.placeholder}
      autoComplete={props.autoComplete} aria-label={props["aria-label"]}
      {...inputProps} {...slotProps?.input}
    />
    {endAdornment}
  </Wrapper>
);
export const Input = InputBase;
export const FilledInput = InputBase;
export const OutlinedInput = InputBase;

export const NativeSelect = ({ id, inputProps, input, children }) => (
  <Field component="select" id={id ?? (input && unknown)} {...inputProps}>{children}</Field>
);
// `label` only makes room in the outline. Before version 9, an `id` makes its value stand in for a name.
export const Select = ({ native, labelId, SelectDisplayProps, ...props }) => {
  if (native) return <NativeSelect {...props} />;
  const name = props.input ? unknown : props["aria-label"] ?? props.inputProps?.["aria-label"];
  return (
    <Div>
      <Div
        role="combobox" tabIndex={0} aria-labelledby={labelId} aria-label={name}
        {...props.slotProps?.input} {...SelectDisplayProps}
      />
      <Overlay>{props.children}</Overlay>
    </Div>
  );
};

export const TextField = ({ label, select, helperText, slotProps, InputProps, SelectProps, ...props }) => {
  const name = label ? unknown : undefined;
  const inputProps = { ...props.inputProps, ...slotProps?.htmlInput };
  const isRestyled = props.className || props.InputLabelProps || slotProps?.inputLabel;
  return (
    <Div ux-part={isRestyled ? "" : "FormControl TextField"} sx={props.sx} error={props.error} variant={props.variant}>
      {label && <Span ux-text ux-part={props.disabled ? "" : "FormLabel InputLabel"}>{label}</Span>}
      {select ? (
        <Select
          id={props.id} aria-label={name} inputProps={inputProps}
          {...SelectProps} {...slotProps?.select}
        >
          {props.children}
        </Select>
      ) : (
        <InputBase
          {...props} aria-label={name} inputProps={inputProps}
          {...InputProps} {...slotProps?.input}
        />
      )}
      {helperText && <FormHelperText>{helperText}</FormHelperText>}
    </Div>
  );
};

export const Slider = ({ getAriaLabel, slotProps, ...props }) => (
  <Field
    type="range" aria-label={getAriaLabel ? unknown : props["aria-label"]}
    aria-labelledby={props["aria-labelledby"]} {...slotProps?.input}
  />
);
export const CircularProgress = part("span", { role: "progressbar" });
export const LinearProgress = CircularProgress;

// Overlays

export const Dialog = ({ PaperProps, slotProps, children, ...props }) => (
  <Overlay>
    <Div
      ux-part={props.sx ? "" : "Paper Dialog.paper"} role="dialog" ux-titled
      aria-labelledby={props["aria-labelledby"]} {...PaperProps} {...slotProps?.paper}
    >
      {children}
    </Div>
  </Overlay>
);
export const DialogTitle = part("h2", { "ux-part": "Typography system text DialogTitle", "ux-title": true });
export const DialogContent = named("DialogContent");
export const DialogContentText = named("Typography system text DialogContentText", "p");
export const DialogActions = named("DialogActions");
const Panel = sheet("Paper Drawer.paper");
export const Drawer = ({ variant = "temporary", elevation, ...props }) => (
  <Panel {...props} elevation={variant === "temporary" ? elevation ?? 16 : 0} />
);
export const Menu = sheet("Paper Popover.paper Menu.paper");
export const Modal = Overlay;
export const Popover = sheet("Paper Popover.paper");
export const Popper = Overlay;

// @mui/lab

export const LoadingButton = (props) => <Button {...props} ux-part={props.loading ? "" : "ButtonBase Button"} />;
export const TabContext = Fade;
export const TabList = Tabs;
export const TabPanel = named("TabPanel");
export const Timeline = named("Timeline", "ul");
export const TimelineItem = named("TimelineItem", "li");
export const TimelineContent = named("Typography system text TimelineContent");
export const TimelineOppositeContent = named("Typography system text TimelineOppositeContent");
