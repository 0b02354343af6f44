import { msg } from "./words.ts";

// Names are sent and stored in English, and the page translates them. No two words of a list may share a translation.
const ADJECTIVES = [
  msg("Zippy"),
  msg("Sly"),
  msg("Lucky"),
  msg("Mellow"),
  msg("Brave"),
  msg("Wiggly"),
  msg("Sunny"),
  msg("Nimble"),
  msg("Jolly"),
  msg("Dizzy"),
  msg("Cosmic"),
  msg("Minty"),
];
const SNAKES = [
  msg("Adder"),
  msg("Boa"),
  msg("Cobra"),
  msg("Mamba"),
  msg("Python"),
  msg("Viper"),
  msg("Racer"),
  msg("Krait"),
  msg("Taipan"),
  msg("Noodle"),
  msg("Asp"),
  msg("Garter"),
];

/** A name for someone who gave none. `below(n)` picks a whole number under n. */
export function friendlyName(below: (bound: number) => number): string {
  return `${ADJECTIVES[below(ADJECTIVES.length)]} ${SNAKES[below(SNAKES.length)]}`;
}

const FRIENDLY_NAME = new RegExp(`^(${ADJECTIVES.join("|")}) (${SNAKES.join("|")})$`);

export const isFriendlyName = (name: string): boolean => FRIENDLY_NAME.test(name);

/** What strangers see in place of a name that may not be shown. */
export const HIDDEN_NAME: string = msg("(name hidden)");

/** What takes the place of a name that the owner has removed. */
export const REPLACEMENT_NAME: string = msg("Removed");

/** What the page calls a room that this person opens. */
export const roomNameFor = (name: string): string => `${name}’s pit`;

/** Whose name a room has; any other name is returned as it is. */
export const ownerIn = (roomName: string): string => roomName.replace(/['’]s pit$/i, "");
