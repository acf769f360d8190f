// Material UI. It reads both the `inputProps` of versions 5 to 7 and the later `slotProps`.

const part = (tag, own) => ({ component: Tag = tag, className, style, ...props }) => (
  <Tag {...own} {...props} className={cn(unknown, className)} style={{ ...unknown, ...style }} />
);
const Div = part("div");
const Span = part("span");
const Field = part("input");
// `sx` is not read. On a file input, it usually hides the input behind a button.
const Wrapper = ({ of: { className, style, sx, hidden, ...props }, children }) => (
  <Span
    className={className} style={style} aria-hidden={props["aria-hidden"]}
    hidden={hidden ?? (props.type === "file" && sx && unknown)}
  >
    {children}
  </Span>
);
const Overlay = ({ children }) => <Div ux-portal>{children}</Div>;

// Layout and text

export const Box = Div;
export const Stack = Div;
export const Grid = Div;
export const Grid2 = Div;
export const Container = Div;
export const Paper = Div;
export const Toolbar = Div;
export const AppBar = part("header");
export const Card = Div;
export const CardActions = Div;
export const CardContent = Div;
export const CardHeader = ({ avatar, title, subheader, action }) => (
  <Div>{avatar}<Span>{title}</Span><Span>{subheader}</Span>{action}</Div>
);
export const CardMedia = ({ image, ...props }) => <Div src={image} {...props} />;
export const Accordion = Div;
export const AccordionActions = Div;
export const AccordionDetails = Div;
export const Collapse = Div;
export const Divider = Div;
export const List = part("ul");
export const ListItem = ({ secondaryAction, children, ...props }) => (
  <Div component="li" {...props}>{children}{secondaryAction}</Div>
);
export const ListItemAvatar = Div;
export const ListItemIcon = Div;
export const ListItemText = ({ primary, secondary, children }) => (
  <Div>{primary}{children}{secondary}</Div>
);
export const TableContainer = Div;
export const Table = part("table");
export const TableBody = part("tbody");
export const TableRow = part("tr");
const InHead = createContext();
export const TableHead = (props) => (
  <InHead.Provider value={true}><Div component="thead" {...props} /></InHead.Provider>
);
export const TableCell = (props) => <Div component={useContext(InHead) === true ? "th" : "td"} {...props} />;

const TAGS = { h1: "h1", h2: "h2", h3: "h3", h4: "h4", h5: "h5", h6: "h6", body1: "p", body2: "p" };
export const Typography = ({ variant = "body1", ...props }) => (
  <Span component={TAGS[variant]} {...props} />
);
export const Link = part("a");
export const Icon = () => <Span aria-hidden="true" />;
export const SvgIcon = ({ titleAccess }) =>
  titleAccess ? <svg role="img"><title>{titleAccess}</title></svg> : <svg aria-hidden="true" />;
export const Avatar = ({ src, alt, children, ...props }) => (
  <Div {...props}>{src ? <img src={src} alt={alt} /> : children}</Div>
);
export const Badge = ({ badgeContent, children }) => <Span>{children}<Span>{badgeContent}</Span></Span>;

// Buttons

export const ButtonBase = ({ component = "button", ...props }) => {
  if (props.href || props.to) return <Span {...props} component={component === "button" ? "a" : component} />;
  if (component === "button") return <Span type="button" {...props} component="button" />;
  return <Span role="button" tabIndex={0} {...props} component={component} />;
};
export const Button = ({ startIcon, endIcon, children, ...props }) => (
  <ButtonBase {...props}>{startIcon}{children}{endIcon}</ButtonBase>
);
export const IconButton = ButtonBase;
export const Fab = ButtonBase;
export const CardActionArea = ButtonBase;
export const ButtonGroup = Div;
export const ListItemButton = (props) => <ButtonBase component="div" {...props} />;
export const TableSortLabel = (props) => <ButtonBase component="span" {...props} />;
export const AccordionSummary = ({ expandIcon, ...props }) => <ButtonBase ux-trigger {...props} />;
export const ToggleButtonGroup = Div;
export const ToggleButton = (props) => <ButtonBase ux-trigger {...props} />;
export const BottomNavigation = Div;
export const BottomNavigationAction = ({ icon, label, ...props }) => (
  <ButtonBase ux-trigger {...props}>{icon}{label}</ButtonBase>
);
export const Tabs = part("div", { role: "tablist" });
export const Tab = (props) => <BottomNavigationAction role="tab" {...props} />;
export const MenuList = part("ul", { role: "menu" });
export const MenuItem = part("li", { role: "menuitem", tabIndex: -1 });

// A title that is not a string names the child only while the tooltip is open.
export const Tooltip = ({ title, children }) =>
  cloneElement(children, { "aria-label": title ? unknown : undefined, ...children.props });

// Fields

export const FormControl = Div;
export const FormGroup = Div;
export const RadioGroup = part("div", { role: "radiogroup" });
export const FormHelperText = part("p");
export const FormLabel = part("label");
export const InputLabel = FormLabel;
export const InputAdornment = Div;
export const FormControlLabel = ({ control, label, ...props }) => (
  <FormLabel {...props}>{control}<Span>{label}</Span></FormLabel>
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
// `label` only makes room in the outline. Before version 9, an `id` names it by its own value.
export const Select = ({ native, labelId, SelectDisplayProps, ...props }) => {
  if (native) return <NativeSelect {...props} />;
  const name = props.id || props.input ? unknown : props["aria-label"] ?? props.inputProps?.["aria-label"];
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
  return (
    <Div>
      {label && <Span>{label}</Span>}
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
    <Div role="dialog" ux-titled aria-labelledby={props["aria-labelledby"]} {...PaperProps} {...slotProps?.paper}>
      {children}
    </Div>
  </Overlay>
);
export const DialogTitle = part("h2", { "ux-title": true });
export const DialogContent = Div;
export const DialogContentText = part("p");
export const DialogActions = Div;
export const Drawer = Overlay;
export const Menu = Overlay;
export const Modal = Overlay;
export const Popover = Overlay;
export const Popper = Overlay;
