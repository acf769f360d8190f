// Vuetify 3 and 4.

const part = (tag, own) => ({ tag: Tag = tag, className, style, ...props }) => (
  <Tag {...own} {...props} className={cn(unknown, className)} style={{ ...unknown, ...style }} />
);
const Div = part("div");
const Span = part("span");
const Control = part("input");
const Overlay = ({ children, ...props }) => <>{props["slot:activator"]}<Div ux-portal>{children}</Div></>;
const Content = (props) => (
  <>
    {props["slot:prepend"]}{props["slot:title"] ?? props.title}{props["slot:subtitle"] ?? props.subtitle}
    {props["slot:text"] ?? props.text}{props.children}{props["slot:append"]}{props["slot:actions"]}
  </>
);
const Surface = (props) => (
  <Div
    tag={props.href || props.to ? "a" : "div"} href={props.href ?? props.to}
    aria-label={props["aria-label"]} className={props.className} style={props.style}
  >
    <Content {...props} />
  </Div>
);

export const VContainer = Div;
export const VRow = Div;
export const VCol = Div;
export const VSheet = Div;
export const VSpacer = Div;
export const VDivider = Div;
export const VForm = part("form");
export const VCard = Surface;
export const VCardItem = Surface;
export const VCardTitle = Div;
export const VCardSubtitle = Div;
export const VCardText = Div;
export const VCardActions = Div;
export const VList = Div;
export const VListItem = Surface;
export const VListItemTitle = Div;
export const VListItemSubtitle = Div;
export const VListItemAction = Div;
export const VLabel = ({ text, children, ...props }) => <Span tag="label" {...props}>{children ?? text}</Span>;
export const VIcon = (props) => (props["aria-label"] ? <Span>{unknown}</Span> : <Span tag="i" aria-hidden="true" />);
export const VAvatar = ({ text, children }) => <Div>{children ?? text}</Div>;
export const VBadge = ({ children }) => <Div>{children}<Span aria-label={unknown} /></Div>;
export const VImg = ({ src, alt, children, ...props }) => (
  <Div {...props}><Span tag="img" src={src} alt={alt} />{children}</Div>
);

export const VBtn = ({ text, href, to, children, ...props }) => (
  <Span tag={href || to ? "a" : "button"} href={href ?? to} type={href || to ? undefined : "button"} {...props}>
    {props["slot:prepend"]}{children ?? text}{props["slot:append"]}
  </Span>
);
export const VFab = VBtn;
export const VAppBarNavIcon = VBtn;
export const VTabs = part("div", { role: "tablist" });
export const VTab = (props) => <VBtn role="tab" ux-trigger {...props} />;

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
