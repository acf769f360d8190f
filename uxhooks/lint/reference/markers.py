"""Attributes by which data/libraries/ describes what a library wires up at run time."""

FIELD = "ux-field"  # ties the LABEL inside it to each LABELLED control inside it
LABEL = "ux-label"
LABELLED = "ux-labelled"
TITLED = "ux-titled"  # a dialog that the TITLE inside it names
TITLE = "ux-title"
PORTAL = "ux-portal"  # rendered elsewhere in the page, and not inside its written ancestors
TRIGGER = "ux-trigger"  # the library gives it, or the control inside it, a handler
PART = "ux-part"  # the entries of the library's JSON file that give it its colours
TEXT = "ux-text"  # an expression in it is text
ROOT_STYLES = "ux-root-sx"  # the `sx` and `styled()` of the MUI component that it is a part of
STYLED = "ux-styled"  # what MUI's `styled()` adds; set by the composer
