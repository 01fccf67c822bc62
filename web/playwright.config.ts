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
  timeout: Number(process.env.TO ?? 600_000),
  expect: { timeout: Number(process.env.TO ?? 480_000) / 4 },
  use: { viewport: { width: 1200, height: 760 } },
  projects: [
    { name: "chromium", use: { offline: true, launchOptions: { executablePath: CHROMIUM } } },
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
