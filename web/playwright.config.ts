import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

function found(program: string): string {
  return execSync(`command -v ${program}`).toString().trim();
}

export const CHROMIUM = process.env.CHROMIUM ?? found("chromium");

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  outputDir: "../target/web/tests",
  reporter: "list",
  forbidOnly: true,
  // These bounds only keep a fault from hanging the tests, so they are wide.
  timeout: 600_000,
  expect: { timeout: 120_000 },
  use: { viewport: { width: 1200, height: 760 } },
  projects: [
    { name: "chromium", use: { offline: true, launchOptions: { executablePath: CHROMIUM } } },
    // Playwright is held at 1.60, since 1.66 needs a later Firefox than Debian's.
    {
      name: "firefox",
      grepInvert: /@clipboard/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" },
      },
    },
  ],
});
