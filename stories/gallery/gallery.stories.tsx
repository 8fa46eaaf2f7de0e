import type { Meta, StoryObj } from "@storybook/react-vite";
import { catalogue } from "react-lifeboard/core";
import { expect, fireEvent, within } from "storybook/test";
import { boardsIn, eventually, press, underTest } from "../support/assertions";
import { embedSnippet, explain } from "../support/snippet";
import { Gallery } from "./gallery";
import "./gallery.css";
import { OpenYourOwn as OpenYourOwnDemo } from "./open-your-own";
import openYourOwnSource from "../snippets/open-file.tsx?raw";

export default { title: "Gallery", parameters: { wide: true } } satisfies Meta;

export const Catalogue: StoryObj = {
  parameters: explain(
    "Every pattern that `pattern` knows by name. Choose one to see it large, with its story, its RLE and the line that embeds it.",
    embedSnippet({ pattern: "gosper-glider-gun" }),
  ),
  render: () => <Gallery />,
  play: underTest(async ({ canvasElement, canvas }) => {
    await expect(boardsIn(canvasElement)).toHaveLength(catalogue.length);
    await expect(canvas.queryByRole("alert")).toBeNull();
  }),
};

export const OnePattern: StoryObj = {
  ...Catalogue,
  // It only tests the dialog, so it stays out of the sidebar.
  tags: ["!dev"],
  play: underTest(async ({ canvasElement, canvas }) => {
    await press(canvasElement, "Pulsar");
    const dialog = within(await canvas.findByRole("dialog", { name: "Pulsar" }));
    await expect(dialog.getByText('<LifeBoard pattern="pulsar" />')).toBeVisible();
    await expect(dialog.getByRole("group", { name: "RLE" })).toHaveTextContent("x = 13, y = 13");
  }),
};

export const OpenYourOwn: StoryObj = {
  parameters: explain(
    "RLE, plaintext, Life 1.05 and 1.06, apgcodes and macrocell files, gzipped or not. Nothing leaves your browser.",
    openYourOwnSource,
  ),
  render: () => <OpenYourOwnDemo />,
  play: underTest(async ({ canvas }) => {
    const field = canvas.getByRole<HTMLTextAreaElement>("textbox");
    const example = field.value;
    await fireEvent.change(field, { target: { value: "x = 3, y = 3\nbo$2b%o$3o!" } });
    await eventually(() => expect(canvas.getByRole("alert")).toHaveTextContent(/line 2/i));
    await fireEvent.change(field, { target: { value: example } });
    await eventually(() => expect(canvas.queryByRole("alert")).toBeNull());
    await expect(canvas.getByText("Spaceship, (0, -1) in 10 generations")).toBeVisible();
  }),
};
