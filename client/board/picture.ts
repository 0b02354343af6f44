// All that one frame of the board is painted from.
import type { MemberInfo } from "../../shared/protocol/server-messages.ts";
import type { Point } from "../../shared/rules/geometry.ts";
import type { PresetId } from "../../shared/rules/presets.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Terrain } from "../../shared/rules/terrain.ts";
import type { View } from "../session/view.ts";
import type { RenderContext } from "./render-context.ts";

/** A field that holds a place or a direction must also be turned in `turned-picture.ts`. */
export interface Picture {
  view: View;
  settings: Settings;
  /** The game whose ground to show. Without one, it is the plain lawn. */
  preset?: PresetId;
  terrain: Terrain;
  /** The snakes that are this screen's own, or followed by it, with what to call each. */
  own: ReadonlyMap<string, string>;
  /** The snake that the camera follows in place of those. */
  starId?: string;
  emoji: ReadonlyMap<string, string>;
  /** The ids of the snakes that wear a crown. */
  crowned?: readonly string[];
  /** The ids of the snakes that fly the leader's flag. */
  leaders?: readonly string[];
  /** The players, for their hats. */
  wearers?: readonly Pick<MemberInfo, "id" | "hat">[];
  /** Scenery behind a menu: it covers the canvas and has no words. */
  backdrop?: boolean;
  /** A small view of one spot: it has no names and no minimap. */
  closeUp?: boolean;
  /** The place of a crash, to mark and to keep in sight. */
  crash?: Point | undefined;
  /** Whether the picture's source has work to do on every frame, though the picture may not change. */
  busy?: boolean;
  /** A clip from a match that is over, so it has no markers, minimap or pointers. */
  past?: boolean;
  /** The snakes whose names show even where they cover something. */
  named?: readonly string[];
  /** No snake has a name beside it. */
  untagged?: boolean;
  /** A way to mark on the board, cell by cell. */
  route?: readonly Point[] | undefined;
  /** Paints on the ground, under all that can be eaten or hit. */
  underlay?: ((render: RenderContext, place: (point: Point) => Point) => void) | undefined;
  /** Where a point of the game is shown, in a picture that has been turned. */
  place?: (point: Point) => Point;
  /** What such a picture was made from. */
  unturned?: Picture;
}
