// React Hook Form, on which shadcn's Form and FormField are built. It renders nothing of its own.

export const FormProvider = ({ children }) => <>{children}</>;
export const Controller = ({ render }) =>
  render({
    field: { name: unknown, value: unknown, onChange: unknown, onBlur: unknown, ref: unknown },
    fieldState: unknown,
    formState: unknown,
  });
