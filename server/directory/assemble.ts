import { Archive } from "./archive.ts";
import { Directory } from "./directory.ts";
import { Node, type NodeParts } from "./node.ts";
import { Reader } from "./reader.ts";

export interface Rooms {
  node: Node;
  directory: Directory;
  archive: Archive;
}

/** Call `node.start` before the first request. */
export function assembleRooms(parts: NodeParts): Rooms {
  const node = new Node(parts);
  const all = { ...parts, node, reader: new Reader(node) };
  return { node, directory: new Directory(all), archive: new Archive(all) };
}
