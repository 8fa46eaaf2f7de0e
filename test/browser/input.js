// Sends real input through Chromium's debugging protocol. Positions are in the test page's pixels.
import { cdp } from "vitest/browser";

/** Converts a position to the top-level page, in which the test page is a scaled iframe. */
function onScreen([x, y]) {
  const frame = window.frameElement.getBoundingClientRect();
  const scale = frame.width / innerWidth;
  return { x: frame.x + x * scale, y: frame.y + y * scale };
}

export const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

async function send(method, parameters) {
  await cdp().send(`Input.${method}`, parameters);
  await nextFrame();
}

const sendMouse = (type, at, more) =>
  send("dispatchMouseEvent", { type, ...onScreen(at), ...more });

export const mouse = {
  hover: (at) => sendMouse("mouseMoved", at),
  down: (at, button = "left") => sendMouse("mousePressed", at, { button, clickCount: 1 }),
  move: (at, button = "left") => sendMouse("mouseMoved", at, { button }),
  up: (at, button = "left") => sendMouse("mouseReleased", at, { button, clickCount: 1 }),
  wheel: (at, deltaY) => sendMouse("mouseWheel", at, { deltaX: 0, deltaY }),
  async drag([first, ...rest], button) {
    await mouse.down(first, button);
    for (const at of rest) await mouse.move(at, button);
    await mouse.up(rest.at(-1) ?? first, button);
  },
  click: (at) => mouse.drag([at]),
};

/** Each argument lists the fingers that are down at one moment. At the end, all are lifted. */
export async function touch(...moments) {
  let down = 0;
  for (const fingers of [...moments, []]) {
    const type = !fingers.length ? "touchEnd" : fingers.length > down ? "touchStart" : "touchMove";
    const touchPoints = fingers.map((at, id) => ({ ...onScreen(at), id }));
    await send("dispatchTouchEvent", { type, touchPoints });
    down = fingers.length;
  }
}

export async function drop(at, contents, name) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([contents], name));
  const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.elementFromPoint(...at).dispatchEvent(event);
  await nextFrame();
}
