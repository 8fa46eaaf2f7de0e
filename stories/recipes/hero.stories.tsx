import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Hero as Header } from "../snippets/hero";
import source from "../snippets/hero.tsx?raw";
import { LogoHero } from "../snippets/logo-hero";
import logoSource from "../snippets/logo-hero.tsx?raw";
import { underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Manual/Recipes/Hero", id: "recipes-hero" } satisfies Meta;

export const Hero: StoryObj = {
  parameters: {
    ...explain(
      "The name appears in the element that has `data-life-target`, dissolves, and appears again. No cells are drawn behind the headline, and links stay clickable.",
      source,
    ),
    wide: true,
    needsRoom: true,
  },
  render: () => <Header />,
  play: underTest(({ canvas }) => expect(canvas.getByRole("link")).toBeVisible()),
};

export const WithLogo: StoryObj = {
  parameters: {
    ...explain(
      "`image` takes the URL of a logo, and `hold={Infinity}` keeps the logo in place.",
      logoSource,
    ),
    wide: true,
    needsRoom: true,
  },
  render: () => <LogoHero />,
  play: underTest(({ canvas }) => expect(canvas.getByRole("link")).toBeVisible()),
};
