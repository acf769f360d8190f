// vue-flatpickr-component. Its attributes fall through to the field.

export const Default = ({ config, events, modelValue, ...props }) => (
  <input ux-part="" type="text" {...props} />
);
