"""Autofill field names, from the WHATWG HTML standard."""

from uxhooks.lint.reference import word_set

ADDRESS_KINDS = word_set("shipping billing")
CONTACT_KINDS = word_set("home work mobile fax pager")

# Only these may follow a contact kind.
CONTACT_FIELDS = word_set("""
    tel tel-country-code tel-national tel-area-code tel-local tel-local-prefix tel-local-suffix
    tel-extension email impp
""")

FIELDS = CONTACT_FIELDS | word_set("""
    name honorific-prefix given-name additional-name family-name honorific-suffix nickname username
    new-password current-password one-time-code organization-title organization street-address
    address-line1 address-line2 address-line3 address-level1 address-level2 address-level3
    address-level4 country country-name postal-code cc-name cc-given-name cc-additional-name
    cc-family-name cc-number cc-exp cc-exp-month cc-exp-year cc-csc cc-type transaction-currency
    transaction-amount language bday bday-day bday-month bday-year sex url photo
""")
