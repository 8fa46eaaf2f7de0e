// Test files share a worker and its jsdom, but each starts with no optional module loaded.
import { vi } from "vitest";

vi.resetModules();
