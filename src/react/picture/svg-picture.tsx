import { useMemo, type SVGAttributes } from "react";
import { pictureOf } from "../../view/geometry.js";
import {
  cellPath,
  formatRect,
  getPathRegion,
  groundPath,
  round,
  roundRect,
} from "../../view/paths.js";
import type { PathRegion } from "../../view/paths.js";
import { ARROW_PATH, arrowSize, DIVIDER_OPACITY, dividerWidth } from "../../view/scene.js";
import type { Layer, Scene } from "../../view/scene.js";
import {
  cellAttributes,
  fitOf,
  gridAttributes,
  opacityAttributes,
} from "../../view/svg-attributes.js";

export function SvgPicture({
  scene,
  ...attributes
}: { scene: Scene } & SVGAttributes<SVGSVGElement>) {
  const { geometry, panes, dividers, arrows } = scene;
  const { home } = geometry;
  const regions = useMemo(
    () => panes.map(({ view }) => getPathRegion(geometry, view)),
    [geometry, panes],
  );
  const fit = fitOf(scene);

  // A whole bounded board has nothing to clip, so its markup needs no pane.
  if (geometry.outline && panes[0]!.view === home) {
    return (
      <svg {...attributes} viewBox={formatRect(home)} preserveAspectRatio={fit}>
        <SvgPane scene={scene} region={regions[0]!} />
      </svg>
    );
  }
  return (
    <svg {...attributes} viewBox={formatRect(pictureOf(geometry))} preserveAspectRatio={fit}>
      {panes.map(({ frame }, index) => (
        <svg key={index} {...roundRect(frame)} viewBox={formatRect(regions[index]!.viewBox)}>
          <SvgPane scene={scene} region={regions[index]!} />
        </svg>
      ))}
      {dividers.map(({ from, to, opacity }, index) => (
        <line
          key={index}
          x1={round(from[0])}
          y1={round(from[1])}
          x2={round(to[0])}
          y2={round(to[1])}
          stroke="currentColor"
          strokeWidth={round(dividerWidth(home))}
          opacity={round(opacity * DIVIDER_OPACITY)}
        />
      ))}
      {arrows.map(({ x, y, angle }, index) => (
        <path
          key={index}
          d={ARROW_PATH}
          fill="currentColor"
          transform={`translate(${round(x)} ${round(y)}) rotate(${round(angle)}) scale(${round(arrowSize(home))})`}
        />
      ))}
    </svg>
  );
}

/** The ground, grid and cells of one pane. */
function SvgPane({ scene, region }: { scene: Scene; region: PathRegion }) {
  const { colors, grid } = scene;
  const ground = useMemo(
    () => (
      <>
        <path d={groundPath(region)} fill={colors.dead} />
        {grid && <path {...gridAttributes(region, colors.grid)} />}
      </>
    ),
    [region, colors, grid],
  );
  return (
    <>
      {ground}
      {scene.layersIn(region.area).map((layer, index) => (
        <SvgCells key={index} region={region} {...layer} />
      ))}
    </>
  );
}

/** A layer's cells. Their colour is on the group, so a new generation does not have it resolved again. */
export function SvgCells({ region, ...layer }: Layer & { region: PathRegion }) {
  const { cells, color, cellStyle } = layer;
  return (
    <g {...cellAttributes(region, color, cellStyle)} {...opacityAttributes(layer)}>
      <path d={cellPath(cells, region, cellStyle?.glyph)} />
    </g>
  );
}
