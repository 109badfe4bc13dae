// Browser test files share a process, which saves loading Playwright for each. Our own modules still start afresh.
import { vi } from "vitest";

vi.resetModules();
