"""The components that registries copy into `components/ui`, by file or folder name."""

from uxhooks.lint.reference import word_set

# shadcn/ui, and its ports to Vue and Svelte.
_SHADCN = """
    accordion alert alert-dialog aspect-ratio auto-form avatar badge breadcrumb button button-group
    calendar card carousel chart checkbox collapsible combobox command context-menu dialog direction
    drawer dropdown-menu empty field form hover-card input input-group input-otp item kbd label
    menubar native-select navigation-menu number-field pagination pin-input popover progress
    radio-group range-calendar resizable scroll-area select separator sheet sidebar skeleton slider
    sonner spinner stepper switch table tabs tags-input textarea toast toaster toggle toggle-group
    tooltip use-mobile use-toast
"""
_CHAKRA = "close-button color-mode provider"
_MAGIC_UI = """
    animated-beam animated-gradient-text animated-grid-pattern animated-list animated-shiny-text
    aurora-text avatar-circles bento-grid blur-fade border-beam confetti dock dot-pattern
    flickering-grid globe grid-pattern hero-video-dialog hyper-text interactive-hover-button lens
    magic-card marquee meteors morphing-text neon-gradient-card number-ticker orbiting-circles
    particles pulsating-button rainbow-button retro-grid ripple ripple-button shimmer-button
    shine-border shiny-button sparkles-text text-animate typing-animation word-rotate
"""
_ACETERNITY = """
    3d-card 3d-pin animated-testimonials animated-tooltip aurora-background background-beams
    background-boxes background-gradient background-gradient-animation canvas-reveal-effect
    card-hover-effect card-spotlight container-scroll-animation flip-words floating-dock
    floating-navbar glowing-effect hero-highlight hero-parallax hover-border-gradient
    infinite-moving-cards lamp moving-border sparkles spotlight sticky-scroll-reveal
    text-generate-effect text-reveal-card tracing-beam typewriter-effect vortex wavy-background
    wobble-card world-map
"""

STOCK_COMPONENTS = word_set(_SHADCN + _CHAKRA + _MAGIC_UI + _ACETERNITY)
