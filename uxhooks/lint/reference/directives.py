"""Attributes that Vue, Svelte, Astro, Alpine, Angular, Livewire and Thymeleaf give a meaning."""

from uxhooks.lint.reference import word_set

# They replace the element's content.
CONTENT_DIRECTIVES = word_set("""
    v-html v-text v-t x-html x-text set:html set:text bind:innerhtml bind:innertext
    bind:textcontent :innerhtml :textcontent [innerhtml] [innertext] [textcontent] ng-bind
    ng-bind-html th:text th:utext th:replace th:insert wire:text data-bind data-i18n data-l10n-id
    data-translate
""")

# They add attributes of their own choosing, such as a field's id.
SPREADING_DIRECTIVES = word_set("th:attr th:field asp-for")

FLOW_DIRECTIVES = {
    "v-if": "if",
    "v-show": "if",
    "v-else-if": "else",
    "v-else": "else",
    "v-for": "loop",
    "x-if": "if",
    "x-show": "if",
    "x-for": "loop",
    "*ngif": "if",
    "*ngfor": "loop",
    "th:if": "if",
    "th:unless": "if",
    "th:each": "loop",
}

EVENT_PREFIXES = ("@", "v-on:", "on:", "x-on:", "(", "wire:click", "wire:keydown", "wire:submit")
BINDING_PREFIXES = (":", "v-bind:", "x-bind:", "bind:", "[", "th:", "ng-attr-")

# Built-in directives that add no attribute.
INERT_DIRECTIVES = ("v-model", "v-once", "v-memo", "v-cloak", "v-pre", "use:enhance")
