// An SVG file with no text, as SVGR, Astro and the SVG loaders for Vue and Svelte import it.

export const Drawing = (props) => <svg {...props} />;
