import { act, render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { EXHAUSTIVE } from "../support/tags.js";

const files = import.meta.glob("../../stories/snippets/*.tsx", { eager: true });

const examples = Object.entries(files).flatMap(([path, exports]) =>
  Object.entries(exports)
    .filter(([, Example]) => Example.length === 0)
    .map(([name, Example]) => [name, path.split("/").at(-1), Example]),
);

test.each(examples)("%s in %s renders without an error", EXHAUSTIVE, async (_, __, Example) => {
  await act(async () => render(<Example />));
  expect(screen.queryByRole("alert")).toBeNull();
});
