import {
  bottomOf,
  intersection,
  rectBetween,
  rightOf,
  type Rect,
  type Size,
} from "../../core/rect.js";
import { cellPath, getPathRegion, gridPath, groundPath, HEXAGON_MATRIX } from "../paths.js";
import type { PathRegion } from "../paths.js";
import { ARROW_PATH, arrowSize, DIVIDER_OPACITY, dividerWidth } from "../scene.js";
import type { Layer, Scene } from "../scene.js";
import { CELL_GAP, LINE_WIDTH, type Colors } from "../theme.js";
import { MIN_DETAILED_CELL_PX, paintLayers } from "./raster.js";

type Context = CanvasRenderingContext2D;

/** The scene's colors as the browser resolved them. */
export interface Palette extends Omit<Colors, "alive"> {
  /** The text color, which arrows and dividers use. */
  readonly text: string;
  /** Returns a layer's color as a canvas style, and as red, green, blue and alpha bytes. */
  resolve(color: string): { style: string; bytes: Uint8ClampedArray };
}

/** The computed value of the color `transparent`. */
export const TRANSPARENT = "rgba(0, 0, 0, 0)";

/** Whether a scene has a grid, or a ground that is not `transparent`. */
export const hasBackdrop = ({ grid }: Scene, { dead }: Palette) => grid || dead !== TRANSPARENT;

export function clipTo(context: Context, { x, y, width, height }: Rect): void {
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
}

/** Images are reused between frames, because allocating a million pixels is slow. */
const images = new WeakMap<Context, ImageData>();

/** The part of a pane that lies on the canvas. */
export interface PlacedPane {
  readonly pixels: Rect;
  /** The part of the world that the pixels show, in drawing units. */
  readonly view: Rect;
}

/** Returns how the picture's coordinates map to the pixels of a canvas. */
function fitPicture({ geometry: { home }, cover }: Scene, { width, height }: Size) {
  const scale = (cover ? Math.max : Math.min)(width / home.width, height / home.height);
  const toX = (x: number) => width / 2 + (x - home.width / 2) * scale;
  const toY = (y: number) => height / 2 + (y - home.height / 2) * scale;
  return { scale, toX, toY };
}

export function placePanes(scene: Scene, canvas: Size): PlacedPane[] {
  const { toX, toY } = fitPicture(scene, canvas);
  return scene.panes.flatMap(({ frame, view }) => {
    const edges = [toX(frame.x), toY(frame.y), toX(rightOf(frame)), toY(bottomOf(frame))];
    const whole = rectBetween(...(edges.map(Math.round) as [number, number, number, number]));
    // With `cover`, much of a pane may be outside the canvas.
    const pixels = intersection(whole, rectBetween(0, 0, canvas.width, canvas.height));
    if (pixels.width <= 0 || pixels.height <= 0) return [];
    const unit = view.width / whole.width;
    const visible = {
      x: view.x + (pixels.x - whole.x) * unit,
      y: view.y + (pixels.y - whole.y) * unit,
      width: pixels.width * unit,
      height: pixels.height * unit,
    };
    return { pixels, view: visible };
  });
}

/** Paints a scene over the whole canvas, as the SVG renderer would draw it. */
export function paintScene(context: Context, scene: Scene, palette: Palette): void {
  const { canvas } = context;
  const { home } = scene.geometry;
  const { scale, toX, toY } = fitPicture(scene, canvas);

  const panes = placePanes(scene, canvas);
  const area = ({ width, height }: Size) => width * height;
  if (panes.reduce((sum, { pixels }) => sum + area(pixels), 0) !== area(canvas))
    context.clearRect(0, 0, canvas.width, canvas.height);
  for (const pane of panes) paintPane(context, scene, palette, pane);

  if (!scene.dividers.length && !scene.arrows.length) return;
  context.fillStyle = context.strokeStyle = palette.text;
  context.lineWidth = dividerWidth(home) * scale;
  for (const { from, to, opacity } of scene.dividers) {
    context.globalAlpha = opacity * DIVIDER_OPACITY;
    context.stroke(new Path2D(`M${toX(from[0])} ${toY(from[1])}L${toX(to[0])} ${toY(to[1])}`));
  }
  context.globalAlpha = 1;
  for (const { x, y, angle } of scene.arrows) {
    const place = new DOMMatrix().translate(toX(x), toY(y)).rotate(angle);
    context.setTransform(place.scale(arrowSize(home) * scale));
    context.fill(new Path2D(ARROW_PATH));
  }
  context.resetTransform();
}

/**
 * Replaces every pixel of a pane. It paints from front to back, because `putImageData` would
 * overwrite anything that was painted before the cells.
 */
function paintPane(
  context: Context,
  scene: Scene,
  palette: Palette,
  { pixels, view }: PlacedPane,
): void {
  const { geometry } = scene;
  const region = getPathRegion(geometry, view);
  const detailed = pixels.width / view.width >= MIN_DETAILED_CELL_PX;
  const shaped = detailed && (geometry.hexagonal || scene.cellShape !== "square");
  const layers = scene.layersIn(region.area);
  if (shaped || !layers.length) context.clearRect(pixels.x, pixels.y, pixels.width, pixels.height);
  else {
    const image = getImage(context, pixels);
    paintLayers({ image, view, geometry }, layers, (color) => palette.resolve(color).bytes);
    context.putImageData(image, pixels.x, pixels.y);
  }
  if (!shaped && !hasBackdrop(scene, palette)) return;

  const { viewBox } = region;
  const toPixels = new DOMMatrix()
    .translate(pixels.x, pixels.y)
    .scale(pixels.width / viewBox.width)
    .translate(-viewBox.x, -viewBox.y);
  context.save();
  clipTo(context, pixels);
  context.globalCompositeOperation = "destination-over";
  if (shaped) drawShapes(context, layers, palette, region, toPixels);
  if (scene.grid && detailed) drawGrid(context, palette, region, toPixels);
  context.setTransform(toPixels);
  context.fillStyle = palette.dead;
  context.fill(new Path2D(groundPath(region)));
  context.restore();
}

function getImage(context: Context, { width, height }: Rect): ImageData {
  const image = images.get(context);
  if (image?.width === width && image.height === height) return image;
  return images.set(context, new ImageData(width, height)).get(context)!;
}

function drawShapes(
  context: Context,
  layers: readonly Layer[],
  palette: Palette,
  region: PathRegion,
  toPixels: DOMMatrix,
): void {
  const { hexagonal } = region.geometry;
  context.save();
  context.lineCap = "round";
  context.lineDashOffset = 0.5;
  context.setLineDash([0, 1]);
  for (const { cells, color, cellStyle, opacity = 1 } of [...layers].reverse()) {
    const filled = hexagonal || cellStyle?.glyph;
    context.setTransform(
      hexagonal
        ? toPixels.multiply(new DOMMatrix(HEXAGON_MATRIX))
        : toPixels.translate(0, filled ? 0 : 0.5),
    );
    context.fillStyle = context.strokeStyle = palette.resolve(color).style;
    context.lineWidth = cellStyle?.size ?? 1 - CELL_GAP;
    context.globalAlpha = opacity;
    // Rows are drawn separately, because one large path is slower to fill.
    for (const row of cellPath(cells, region, cellStyle?.glyph).split("\n")) {
      if (filled) context.fill(new Path2D(row));
      else context.stroke(new Path2D(row));
    }
  }
  context.restore();
}

function drawGrid(
  context: Context,
  palette: Palette,
  region: PathRegion,
  toPixels: DOMMatrix,
): void {
  context.fillStyle = context.strokeStyle = palette.grid;
  if (region.geometry.hexagonal) {
    context.setTransform(toPixels.multiply(new DOMMatrix(HEXAGON_MATRIX)));
    context.lineWidth = 2 * LINE_WIDTH;
    context.stroke(new Path2D(gridPath(region)));
    return;
  }
  // Lines are a whole number of pixels wide so that they stay sharp. A line thinner than one pixel
  // is drawn fainter instead.
  const { blocks } = region;
  const { a: scale, e: originX, f: originY } = toPixels;
  const thickness = Math.max(1, Math.round(scale * LINE_WIDTH));
  const at = (origin: number, cell: number) => Math.round(origin + cell * scale) - (thickness >> 1);
  const [left, top] = [at(originX, blocks.x), at(originY, blocks.y)];
  context.globalAlpha = Math.min(1, scale * LINE_WIDTH);
  for (let x = blocks.x + 1; x < rightOf(blocks); x++) {
    context.fillRect(at(originX, x), top, thickness, blocks.height * scale);
  }
  for (let y = blocks.y + 1; y < bottomOf(blocks); y++) {
    context.fillRect(left, at(originY, y), blocks.width * scale, thickness);
  }
  context.globalAlpha = 1;
}
