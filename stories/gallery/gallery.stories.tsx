import type { Meta, StoryObj } from "@storybook/react-vite";
import { library } from "react-lifeboard/patterns";
import { expect, fireEvent, within } from "storybook/test";
import { eventually, underTest } from "../support/assertions";
import { BEST_KNOWN } from "../support/kinds";
import { explain } from "../support/snippet";
import { Gallery } from "./gallery";
import "./gallery.css";
import { OpenYourOwn as OpenYourOwnDemo } from "./open-your-own";
import librarySource from "../snippets/library.tsx?raw";
import openYourOwnSource from "../snippets/open-file.tsx?raw";

export default {
  title: "Explore/Gallery",
  id: "gallery",
  parameters: { wide: true },
} satisfies Meta;

export const Catalogue: StoryObj = {
  parameters: explain(
    "These are all the patterns in `react-lifeboard/patterns`. Choose one to see it enlarged, with related patterns, the JSX that embeds it, and its text in RLE, the standard file format for Life.",
    librarySource,
  ),
  render: () => <Gallery />,
  play: underTest(async ({ canvasElement, canvas }) => {
    await expect(canvasElement.querySelectorAll("li")).toHaveLength(
      BEST_KNOWN.length + library.length,
    );
    await expect(canvas.queryByRole("alert")).toBeNull();
  }),
};

export const OnePattern: StoryObj = {
  ...Catalogue,
  // This story exists only to test the dialog, so the tag hides it from the sidebar.
  tags: ["!dev"],
  play: underTest(async ({ canvas }) => {
    await fireEvent.click(canvas.getAllByText("Pulsar")[0]!);
    const dialog = within(await canvas.findByRole("dialog", { name: "Pulsar" }));
    await expect(dialog.getByRole("group", { name: "JSX" })).toHaveTextContent(
      'import { LifeBoard } from "react-lifeboard"; import { pulsar } from "react-lifeboard/patterns"; <LifeBoard pattern={pulsar} />',
    );
    await expect(dialog.getByRole("group", { name: "RLE" })).toHaveTextContent(
      /^#N Pulsar #O John Conway .* x = 13, y = 13, rule = B3\/S23 /,
    );
  }),
};

export const OpenYourOwn: StoryObj = {
  parameters: explain(
    "Open an image or a pattern file. The supported formats are RLE, plaintext, Life 1.05 and 1.06, apgcode and macrocell, with or without gzip. Nothing is uploaded.",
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
    await eventually(() => canvas.getByText("c/10 orthogonal spaceship"));
  }),
};
