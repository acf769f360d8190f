// Headless UI for React, in its flat and its dotted names, and for Vue.

const part = (tag, own) => ({ as: Tag = tag, ...props }) =>
  Tag === "template" ? <Slot {...own} {...props} /> : <Tag {...own} {...props} />;
const labelled = (tag, own) => part(tag, { "ux-labelled": true, ...own });

const Div = part("div");
// It renders no element of its own unless it is given `as`.
const Group = ({ as: Tag, ...props }) =>
  Tag === undefined ? <>{props.children}</> : <Div as={Tag} {...props} />;
const Trigger = part("button", { type: "button", "ux-trigger": true });
const Chooser = labelled("button", { type: "button", "ux-trigger": true });
const Popup = part("div", { "ux-portal": true });
const Option = part("div", { role: "option", tabIndex: -1, "ux-trigger": true });

export const Field = part("div", { "ux-field": true });
export const Label = part("label", { "ux-label": true });
export const Description = part("p");
export const Button = part("button", { type: "button" });
export const CloseButton = Trigger;
export const Input = labelled("input");
export const Textarea = labelled("textarea");
export const Select = labelled("select");
export const Checkbox = labelled("span", { role: "checkbox", tabIndex: 0 });
export const Radio = labelled("span", { role: "radio", tabIndex: 0 });
export const RadioGroup = part("div", { role: "radiogroup" });

export const SwitchGroup = Field;
export const SwitchLabel = Label;
export const Switch = Object.assign(
  labelled("button", { type: "button", role: "switch", "ux-trigger": true }),
  { Group: Field, Label, Description },
);

export const ComboboxInput = labelled("input", { role: "combobox" });
export const ComboboxButton = Chooser;
export const ComboboxLabel = Label;
export const ComboboxOptions = Popup;
export const ComboboxOption = Option;
export const Combobox = Object.assign(part("div", { "ux-field": true }), {
  Input: ComboboxInput, Button: Chooser, Label, Options: Popup, Option,
});

export const ListboxButton = Chooser;
export const ListboxLabel = Label;
export const ListboxOptions = Popup;
export const ListboxOption = Option;
export const Listbox = Object.assign(part("div", { "ux-field": true }), {
  Button: Chooser, Label, Options: Popup, Option,
});

export const DialogTitle = part("h2", { "ux-title": true });
export const DialogPanel = Div;
export const DialogBackdrop = Div;
export const Dialog = Object.assign(
  part("div", { role: "dialog", "ux-titled": true, "ux-portal": true }),
  { Title: DialogTitle, Panel: Div, Overlay: Div, Description },
);

export const DisclosureButton = Trigger;
export const DisclosurePanel = Div;
export const Disclosure = Object.assign(Group, { Button: Trigger, Panel: Div });

export const MenuButton = Trigger;
export const MenuItems = part("div", { role: "menu", "ux-portal": true });
export const Menu = Object.assign(Group, { Button: Trigger, Items: MenuItems });

export const PopoverButton = Trigger;
export const PopoverPanel = Popup;
export const Popover = Object.assign(Div, { Button: Trigger, Panel: Popup });

export const TabGroup = Div;
export const TabList = part("div", { role: "tablist" });
export const TabPanels = Div;
export const TabPanel = Div;
export const Tab = Object.assign(part("button", { type: "button", role: "tab", "ux-trigger": true }), {
  Group, List: TabList, Panels: Div, Panel: Div,
});

export const TransitionRoot = Group;
export const TransitionChild = Group;
export const Transition = Object.assign(Group, { Root: Group, Child: Group });
