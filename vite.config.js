// The static site: the playground, the iframe page and the widget, which share their chunks.
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

// The engine's loader imports this only under Node.
const external = ["module"];

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: "./",
  worker: { format: "es", rolldownOptions: { external } },
  build: {
    outDir: "dist/site",
    target: "es2022",
    assetsInlineLimit: 0,
    // Scripts carry no lists of chunks to preload, since a host's bundler may rename the widget's.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, chunks, { hostType }) => (hostType === "html" ? chunks : []),
    },
    rolldownOptions: {
      input: { index: "index.html", embed: "embed.html", widget: "web/widget/loader.ts" },
      external,
      output: { entryFileNames: ({ name }) => (name === "widget" ? "widget.js" : "assets/[name]-[hash].js") },
    },
  },
  plugins: [
    VitePWA({
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
        maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
    }),
  ],
});
