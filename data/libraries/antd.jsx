// Ant Design. Its own icons name themselves, and stay unknown.

const part = (tag, own) => ({ className, style, ...props }) => {
  const Tag = tag;
  return <Tag {...own} {...props} className={cn(unknown, className)} style={{ ...unknown, ...style }} />;
};
const labelled = (tag, own) => part(tag, { "ux-labelled": true, ...own });
const Div = part("div");
const Span = part("span");
const Anchor = part("a");
const Label = part("label");
const Pressable = part("button");
const Opener = ({ children }) => <Span ux-trigger>{children}</Span>;

export const Flex = Div;
export const Row = Div;
export const Col = Div;
export const Layout = Object.assign(part("div"), { Header: part("header"), Content: Div, Footer: part("footer") });
export const Space = Object.assign(part("div"), { Compact: Div });
export const Card = ({ title, extra, cover, actions, children }) => (
  <Div>{title}{extra}{cover}{children}{actions}</Div>
);
export const Typography = Object.assign(part("article"), {
  Text: Span, Paragraph: Div, Link: Anchor,
  Title: ({ level = 1, children }) => {
    const Tag = `h${level}`;
    return <Tag className={unknown} style={unknown}>{children}</Tag>;
  },
});

export const Button = ({ icon, type, htmlType = "button", children, ...props }) =>
  props.href ? <Anchor {...props}>{icon}{children}</Anchor> : (
    <Pressable type={htmlType} {...props}>{icon}{children}</Pressable>
  );
export const Tooltip = ({ children }) => <>{children}</>;
export const Dropdown = Opener;
export const Popconfirm = Opener;
export const Popover = Opener;

// The label is tied to the control through `name`. Without one, it is only text.
export const Form = Object.assign(part("form"), {
  Item: ({ label, name, htmlFor, hidden, children }) => (
    <Div ux-field hidden={hidden}>
      {label && (name || htmlFor ? <Label ux-label htmlFor={htmlFor}>{label}</Label> : <Span>{label}</Span>)}
      {children}
    </Div>
  ),
});
export const Input = Object.assign(labelled("input"), {
  TextArea: labelled("textarea"),
  Password: labelled("input", { type: "password" }),
  Search: labelled("input", { type: "search" }),
});
export const InputNumber = labelled("input", { role: "spinbutton" });
// The placeholder is drawn beside the input, and does not name it.
const Search = labelled("input", { role: "combobox" });
export const Select = ({ placeholder, title, children, ...props }) => <Search {...props} />;
export const Cascader = Select;
export const TreeSelect = Select;
export const AutoComplete = (props) => (props.children ? <Unknown>{props.children}</Unknown> : <Select {...props} />);

const Control = labelled("input");
const toggle = (type) => ({ children, ...props }) => <Label><Control type={type} {...props} />{children}</Label>;
export const Checkbox = Object.assign(toggle("checkbox"), { Group: Div });
export const Radio = Object.assign(toggle("radio"), { Group: Div, Button: toggle("radio") });
export const Switch = ({ checkedChildren, unCheckedChildren, ...props }) => (
  <Pressable type="button" role="switch" ux-labelled ux-trigger {...props}>
    {checkedChildren}{unCheckedChildren}
  </Pressable>
);
export const Slider = ({ ariaLabelForHandle, ariaLabelledByForHandle }) => (
  <Div role="slider" tabIndex={0} aria-label={(ariaLabelForHandle || ariaLabelledByForHandle) && unknown} />
);
export const Progress = part("div", { role: "progressbar" });

export const Modal = ({ title, footer, children, ...props }) => (
  <Div role="dialog" ux-portal aria-label={title ? unknown : props["aria-label"]} aria-labelledby={props["aria-labelledby"]}>
    {title}{children}{footer}
  </Div>
);
export const Drawer = Modal;
