// Nuxt UI 3 and 4, under its default prefix.

const part = (tag, own) => ({ as: Tag = tag, className, style, ...props }) => (
  <Tag {...own} {...props} className={cn(unknown, className)} style={{ ...unknown, ...style }} />
);
const Div = part("div");
const Span = part("span");
const Control = part("input");
const Opener = (props) => (
  <><Span ux-trigger>{props.children}</Span><Div ux-portal>{props["slot:content"]}</Div></>
);

export const UContainer = Div;
export const UCard = (props) => <Div>{props["slot:header"]}{props.children}{props["slot:footer"]}</Div>;
export const UForm = part("form");
export const UIcon = (props) => (props["aria-label"] ? <Span>{unknown}</Span> : <Span aria-hidden="true" />);

export const ULink = ({ to, href = to, ...props }) =>
  href ? <Span as="a" href={href} {...props} /> : <Span as="button" type="button" {...props} />;
export const UButton = ({ label, avatar, children, ...props }) => (
  <ULink {...props}>
    {avatar && unknown}{props["slot:leading"]}{children ?? label}{props["slot:trailing"]}
  </ULink>
);

export const UFormField = ({ label, children, ...props }) => (
  <Div ux-field><Span ux-label>{props["slot:label"] ?? label}</Span>{children}</Div>
);
const field = (tag, own) => ({ children, className, ...props }) => (
  <Div className={className}>
    <Control as={tag} ux-labelled {...own} {...props} />
    {props["slot:leading"]}{children}{props["slot:trailing"]}
  </Div>
);
const toggle = (role) => ({ label, ...props }) => (
  <UFormField label={props["slot:label"] ?? label}>
    <Control as="button" type="button" role={role} ux-labelled ux-trigger {...props} />
  </UFormField>
);
export const UInput = field("input");
export const UInputNumber = field("input", { role: "spinbutton" });
export const UTextarea = field("textarea");
export const USelect = field("button", { type: "button", role: "combobox", "ux-trigger": true });
export const UCheckbox = toggle("checkbox");
export const USwitch = toggle("switch");

export const UTooltip = ({ children }) => <>{children}</>;
export const UDropdownMenu = Opener;
export const UPopover = Opener;
export const UModal = ({ title, children, ...props }) => (
  <>
    <Span ux-trigger>{children}</Span>
    <Div role="dialog" ux-portal aria-label={title || props["slot:title"] || props["slot:header"] ? unknown : undefined}>
      {props["slot:content"]}{props["slot:header"]}{props["slot:body"]}{props["slot:footer"]}
    </Div>
  </>
);
export const USlideover = UModal;
