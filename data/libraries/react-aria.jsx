// React Aria Components.

const part = (tag, own) => (props) => {
  const Tag = tag;
  return props.render ? <Unknown>{props.children}</Unknown> : <Tag {...own} {...props} />;
};
const toggle = (own) => ({ className, style, children, ...props }) => (
  <label className={className} style={style}><input {...own} {...props} />{children}</label>
);
const gauge = (role) => part("div", { role, "ux-field": true, "ux-labelled": true });

const Div = part("div");
const Field = part("div", { "ux-field": true });
const Opener = ({ children }) => <div ux-trigger>{children}</div>;
const Popup = part("div", { "ux-portal": true, style: unknown });

export const TextField = Field;
export const SearchField = Field;
export const NumberField = Field;
export const ComboBox = Field;
export const Select = Field;
export const Slider = Field;
export const Label = part("label", { "ux-label": true });
export const Input = part("input", { "ux-labelled": true });
export const TextArea = part("textarea", { "ux-labelled": true });
export const SelectValue = () => <span>{unknown}</span>;
export const SliderTrack = Div;
export const SliderThumb = ({ className, style, children, ...props }) => (
  <div className={className} style={style}><input type="range" ux-labelled {...props} />{children}</div>
);
export const Checkbox = toggle({ type: "checkbox" });
export const Switch = toggle({ type: "checkbox", role: "switch" });
export const Radio = toggle({ type: "radio" });
export const CheckboxGroup = Div;
export const RadioGroup = part("div", { role: "radiogroup" });
export const ProgressBar = gauge("progressbar");
export const Meter = gauge("meter");

// A slot, such as "increment" or "next", gives a button its name and its handler.
const Pressable = part("button", { type: "button", "ux-labelled": true });
export const Button = (props) =>
  props.slot ? <Pressable aria-label={unknown} ux-trigger {...props} /> : <Pressable {...props} />;
export const ToggleButton = part("button", { type: "button", "ux-trigger": true });
export const Link = part("a", { role: "link", tabIndex: 0 });

export const Tabs = Div;
export const TabList = part("div", { role: "tablist" });
export const Tab = part("div", { role: "tab", tabIndex: 0 });
export const TabPanel = Div;

export const DialogTrigger = Opener;
export const MenuTrigger = Opener;
export const TooltipTrigger = ({ children }) => <>{children}</>;
export const Modal = Popup;
export const ModalOverlay = Popup;
export const Popover = Popup;
export const Tooltip = Popup;
export const Dialog = part("section", { role: "dialog", "ux-titled": true });
export const Heading = ({ level = 3, ...props }) => {
  const Tag = `h${level}`;
  return props.slot === "title" ? <Tag ux-title {...props} /> : <Tag {...props} />;
};

export const Form = part("form");
export const Group = Div;
export const Text = part("span");
