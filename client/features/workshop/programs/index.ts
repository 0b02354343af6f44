import { Library } from "./library.ts";

export const library = new Library();
