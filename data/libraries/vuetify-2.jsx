// Vuetify 2: the components that version 3 changed. The rest are in vuetify.jsx.

// The picture is a background, and only `alt` gives it a role.
export const VImg = ({ children }) => <div className={unknown} style={unknown}>{children}</div>;
