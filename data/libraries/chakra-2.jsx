// Chakra UI 2: the components that version 3 replaced. The rest are in chakra.jsx.

const part = (tag, own) => ({ as: Tag = tag, className, style, ...props }) => (
  <Tag {...own} {...props} className={cn(unknown, className)} style={{ ...unknown, ...style }} />
);
const Div = part("div");
const Label = part("label");
const Pressable = part("button", { type: "button" });
const Control = part("input", { "ux-labelled": true });

export const Button = ({ leftIcon, rightIcon, children, ...props }) => (
  <Pressable {...props}>{leftIcon}{children}{rightIcon}</Pressable>
);
export const IconButton = ({ icon, children, ...props }) => <Pressable {...props}>{icon ?? children}</Pressable>;
export const Card = Div;
export const CardHeader = Div;
export const CardBody = Div;
export const CardFooter = Div;

export const FormControl = part("div", { "ux-field": true });
export const FormLabel = part("label", { "ux-label": true });
export const FormHelperText = Div;
export const FormErrorMessage = Div;
export const InputLeftElement = Div;
export const InputRightElement = Div;
// The placeholder is the first option, and not a name.
export const Select = ({ placeholder, children, ...props }) => (
  <Control as="select" {...props}>{placeholder && <option value="">{placeholder}</option>}{children}</Control>
);
const toggle = (type) => ({ children, inputProps, ...props }) => (
  <Label><Control type={type} {...props} {...inputProps} />{children}</Label>
);
export const Checkbox = toggle("checkbox");
export const Radio = toggle("radio");
export const Switch = Checkbox;
export const Progress = part("div", { role: "progressbar" });

export const Menu = ({ children }) => <>{children}</>;
export const MenuButton = (props) => <Pressable ux-trigger {...props} />;
export const Modal = ({ children }) => <Div ux-portal>{children}</Div>;
export const ModalOverlay = Div;
export const ModalContent = part("section", { role: "dialog", "ux-titled": true });
export const ModalHeader = part("header", { "ux-title": true });
export const ModalBody = Div;
export const ModalFooter = Div;
export const ModalCloseButton = part("button", { type: "button", "aria-label": "Close", "ux-trigger": true });
