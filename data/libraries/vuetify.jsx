// Vuetify 3 and 4.

const part = (tag, own) => ({ tag: Tag = tag, ...props }) => <Tag ux-part="" {...own} {...props} />;
const named = (names, tag = "div") => part(tag, { "ux-part": names });
const Div = part("div");
const Span = part("span");
const Control = part("input");
const Overlay = ({ children, ...props }) => <>{props["slot:activator"]}<Div ux-portal>{children}</Div></>;
const Line = ({ of, children }) => children ? <Div ux-text ux-part={of}>{children}</Div> : null;
const surface = (names, lines) => (props) => (
  <Div
    ux-part={names} tag={props.href || props.to ? "a" : "div"} href={props.href ?? props.to}
    aria-label={props["aria-label"]} className={props.className} style={props.style}
    variant={props.variant} color={props.color} baseColor={props.baseColor} theme={props.theme}
    image={props.image} active={props.active} to={props.to} type={props.type}
  >
    {props["slot:prepend"]}
    <Line of={`${lines}Title`}>{props["slot:title"] ?? props.title}</Line>
    <Line of={`${lines}Subtitle`}>{props["slot:subtitle"] ?? props.subtitle}</Line>
    <Line of={`${lines}Text`}>{props["slot:text"] ?? props.text}</Line>
    {props.children}{props["slot:append"]}
    <Line of={`${lines}Actions`}>{props["slot:actions"]}</Line>
  </Div>
);

export const VApp = named("VApp");
export const VMain = named("VMain");
export const VFooter = named("VFooter");
export const VAppBar = surface("VAppBar", "VToolbar");
export const VToolbar = surface("VToolbar", "VToolbar");
export const VNavigationDrawer = named("VNavigationDrawer");
export const VWindow = named("VWindow");
export const VWindowItem = named("VWindowItem");
export const VAlert = surface("variant VAlert", "VAlert");
export const VChip = ({ text, children, ...props }) => (
  <Span ux-text ux-part="variant VChip" {...props}>{children ?? text}</Span>
);
export const VTable = ({ children, ...props }) => <Div ux-part="VTable" {...props}><table>{children}</table></Div>;
export const VContainer = named("VContainer");
export const VRow = named("VRow");
export const VCol = named("VCol");
export const VSheet = named("VSheet");
export const VSpacer = Div;
export const VDivider = Div;
export const VForm = named("VForm", "form");
export const VCard = surface("variant VCard", "VCard");
export const VCardItem = surface("VCardItem", "VCard");
export const VCardTitle = named("VCardTitle");
export const VCardSubtitle = named("VCardSubtitle");
export const VCardText = named("VCardText");
export const VCardActions = named("VCardActions");
export const VList = named("VList");
export const VListbox = part("div", { "ux-part": "VList", role: "listbox", tabindex: 0 }); // before 3.10
export const VListItem = surface("VListItem", "VListItem");
export const VListItemTitle = named("VListItemTitle");
export const VListItemSubtitle = named("VListItemSubtitle");
export const VListItemAction = named("VListItemAction");
export const VLabel = ({ text, children, ...props }) => <Span ux-part="VLabel" tag="label" {...props}>{children ?? text}</Span>;
export const VIcon = (props) => (props["aria-label"] ? <Span>{unknown}</Span> : <Span tag="i" aria-hidden="true" />);
export const VAvatar = ({ text, children, ...props }) => (
  <Div ux-part="variant VAvatar" {...props}>{children ?? text}</Div>
);
export const VBadge = ({ children }) => <Div>{children}<Span aria-label={unknown} /></Div>;
export const VImg = ({ src, alt, children, ...props }) => (
  <Div {...props}><Span tag="img" src={src} alt={alt} />{children}</Div>
);

// A button that is given nothing to show takes its text from defaults, as a stepper's do.
const hasIcon = (props) => props.icon || props.prependIcon || props.appendIcon || props["slot:prepend"] || props["slot:append"];
export const VBtn = ({ text, href, to, children, ...props }) => (
  <Span
    ux-part="variant VBtn" tag={href || to ? "a" : "button"} href={href ?? to}
    type={href || to ? undefined : "button"} {...props}
  >
    {props["slot:prepend"]}{children ?? text ?? (hasIcon(props) ? null : unknown)}{props["slot:append"]}
  </Span>
);
export const VFab = (props) => <VBtn ux-part="" icon {...props} />;
export const VAppBarNavIcon = VFab;
export const VTabs = part("div", { role: "tablist" });
export const VTab = (props) => <VBtn ux-part="" role="tab" ux-trigger {...props} />;

const field = (tag, own) => ({ label, children, className, style, ...props }) => (
  <Div ux-field className={className} style={style}>
    {props["slot:prepend"]}{props["slot:prepend-inner"]}
    <Span ux-label>{props["slot:label"] ?? label}</Span>
    <Control tag={tag} ux-labelled {...own} {...props} />
    {props["slot:append-inner"]}{props["slot:append"]}
  </Div>
);
export const VTextField = field("input");
export const VTextarea = field("textarea");
export const VAutocomplete = field("input", { role: "combobox" });
export const VCombobox = VAutocomplete;
export const VCheckbox = field("input", { type: "checkbox" });
export const VCheckboxBtn = VCheckbox;
export const VSwitch = VCheckbox;
export const VRadio = field("input", { type: "radio" });
export const VRadioGroup = part("div", { role: "radiogroup" });
// Version 3 names a select "Open" when it has no label.
export const VSelect = field("input", { role: "combobox", "aria-label": unknown });
export const VSlider = (props) => (
  <Div
    role="slider" tabIndex={0} aria-labelledby={props["aria-labelledby"]}
    aria-label={props["aria-label"] ?? props.name}
  />
);
export const VProgressLinear = part("div", { role: "progressbar" });
export const VProgressCircular = VProgressLinear;

export const VMenu = Overlay;
export const VTooltip = Overlay;
export const VDialog = ({ children, ...props }) => (
  <>
    {props["slot:activator"]}
    <Div role="dialog" ux-portal aria-label={props["aria-label"]} aria-labelledby={props["aria-labelledby"]}>
      {children}
    </Div>
  </>
);
