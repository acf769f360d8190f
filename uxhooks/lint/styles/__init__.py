"""What the browser would get: classes, stylesheets and inline styles, resolved to one form."""
