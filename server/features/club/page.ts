import type { Page } from "../../http/page.ts";
import type { FeatureParts } from "../feature.ts";

/** Its link unfurls with the room's name, and none of its people's. */
export const clubPage = ({ guards, directory }: FeatureParts): Page => ({
  path: "/club/:code",
  async preview({ params: { code = "" }, address }) {
    const room = await guards.lookUp(address, code, () => directory.peek(code));
    const description =
      "Who is best at what in this Snakepit room: seasons, rivalries, records and past evenings.";
    return room && { title: `The club · ${room.name}`, description, picture: "club" };
  },
});
