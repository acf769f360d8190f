// Builds one page that can show each case of one library. LIBRARY names its folder in build/.
import { svelte } from "@sveltejs/vite-plugin-svelte";
import vue from "@vitejs/plugin-vue";

const library = process.env.LIBRARY;
const root = `${import.meta.dirname}/build/${library}`;
const plugins = [vue(), svelte({ configFile: false })];
if (library === "nuxt-ui") {
  const { default: ui } = await import("@nuxt/ui/vite");
  plugins.push(ui({ dts: false }));
}

const alias = library === "chakra-2" ? { "@chakra-ui/react": "chakra-2" } : {};
const build = { minify: false, reportCompressedSize: false };

export default { root, plugins, resolve: { alias }, build, logLevel: "error" };
