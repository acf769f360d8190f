"""What is looked for on a loaded page. Each check gives `Hit`s."""
