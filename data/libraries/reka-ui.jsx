// Where Reka UI differs from Radix. Its other components are described in radix.jsx.

// It is named by its percentage unless it is given a label.
export const ProgressRoot = (props) => <div role="progressbar" aria-label={unknown} {...props} />;
