import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web/tests",
  reporter: "list",
  forbidOnly: true,
  // These bounds only keep a fault from hanging the tests, so they are wide.
  timeout: 300_000,
  expect: { timeout: 120_000 },
  use: {
    offline: true,
    viewport: { width: 1200, height: 760 },
    launchOptions: { executablePath: chromium },
  },
});
