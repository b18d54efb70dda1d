// The API, the command line and the markdown-it plugin. Vite's library mode would inline the engine as base64.
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    outDir: "dist/library",
    target: "es2022",
    minify: false,
    modulePreload: false,
    rolldownOptions: {
      input: { index: "web/index.ts", cli: "web/cli/main.ts", "markdown-it": "web/widget/markdown-it.ts" },
      external: [/^node:/, "module", "sirv"],
      preserveEntrySignatures: "strict",
      output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js", assetFileNames: "[name][extname]" },
    },
  },
});
