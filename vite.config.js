import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: "./",
  worker: { format: "es" },
  build: { outDir: "dist/site", target: "es2022" },
});
