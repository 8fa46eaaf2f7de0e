import { render } from "@testing-library/react";
import { LifeBoard } from "react-lifeboard";
import { expect, test } from "vitest";

test("a board does not start by itself in jsdom", async () => {
  const { container } = render(<LifeBoard pattern="pulsar" />);
  const markup = container.innerHTML;
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(container.innerHTML).toBe(markup);
});

test("a still board has a short snapshot", () => {
  const { container } = render(<LifeBoard pattern="glider" autoPlay={false} grid={false} />);

  expect(container.firstChild).toMatchInlineSnapshot(`
    <div
      data-generation="0"
      data-population="5"
      style="contain: layout;"
    >
      <svg
        aria-label="Game of Life, glider: 5 live cells on a 21 by 15 board at generation 0"
        role="img"
        style="display: block; width: 100%; height: 100%; border-radius: var(--life-radius, 8px);"
        viewBox="0 0 21 15"
      >
        <path
          d="M0 0 21 0 21 15 0 15z"
          fill="var(--life-dead, color-mix(in srgb, currentColor 4%, transparent))"
        />
        <g
          stroke="var(--life-alive, color-mix(in oklab, currentColor 22%, #00a5a0))"
          stroke-dasharray="0.9 0.1"
          stroke-width="0.9"
          transform="translate(0.05 0.5)"
        >
          <path
            d="M10 6h1
    M11 7h1
    M9 8h3"
          />
        </g>
      </svg>
    </div>
  `);
});
