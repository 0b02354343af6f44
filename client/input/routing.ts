// The one place that decides where a key, a pointer or a gamepad goes: to the page, to a seat, or to a command.
import { effect } from "@preact/signals";
import { type Direction, rotate } from "../../shared/rules/geometry.ts";
import { BoostHolds, StartGuard, watchBoostHolds } from "./boost.ts";
import { currentFocus, type Focus, isField, watchFocus } from "./focus.ts";
import { asLabelled } from "./key-labels.ts";
import { type Command, type Input, inputFor, type KeySet, setsInUse } from "./keyboard.ts";
import { boardDirection } from "./orientation.ts";
import { listenToPointers } from "./pointers.ts";
import { Sentence } from "./sentence.ts";

/** The room that gets the input. `seat` counts the players at this screen from 0. */
export interface InputTarget {
  keySets(): readonly KeySet[];
  seatCount(): number;
  /** Whether someone here plays in a match that is running or counting down. */
  isSteering(): boolean;
  /** Returns whether the room had a use for it. If not, the browser gets the key. */
  steer(seat: number, direction: Direction): boolean;
  /** Whether the players here steer by turning left and right, rather than by the four directions. */
  steersByTurns(): boolean;
  /** Where that seat's snake will point once it has made the turns asked of it, if it points anywhere. */
  heading(seat: number): Direction | null;
  /** Whether someone here steers in a game with a boost. It must read a signal, so that a change is noticed. */
  hasBoost(): boolean;
  /** Holds the boost for these seats, and lets it go for the rest. */
  boost(seats: readonly number[]): void;
  canRetry(): boolean;
  run(command: Command): void;
  /** Takes the focus from the field that has it, and keeps its text. */
  leaveField(): void;
}

interface Situation {
  focus: Focus;
  /** Whether an input method, as for Japanese, is offering candidates. */
  composing: boolean;
  midSentence: boolean;
  steering: boolean;
  /** Whether this is the first key or click since someone here began to steer. */
  firstKeyOfMatch: boolean;
}

/** `page` is whatever has the focus. `leave-field` also passes on a key that steers. */
type Destination = "page" | "room" | "leave-field" | "nowhere";

/** Where a key goes. `key` is its name in a keyboard event, and `input` is what it would mean to the room. */
export function destinationOf(key: string, input: Input | null, situation: Situation): Destination {
  const { focus, composing, midSentence, steering, firstKeyOfMatch } = situation;
  const steers = input?.type === "steer" || input?.type === "boost";

  // Escape drops the candidate, and must not close a dialog as well.
  if (composing) return key === "Escape" ? "nowhere" : "page";
  if (isField(focus)) {
    if (key === "Escape") return "leave-field";
    // In an empty chat field the arrows steer. So do letters, if the field has had the focus since the lobby.
    const givesWay = focus === "empty-chat" && (key.startsWith("Arrow") || (firstKeyOfMatch && !midSentence));
    return steering && steers && givesWay ? "leave-field" : "page";
  }
  if (!input) return "page";
  if (midSentence && !steers && key !== "Escape") return "nowhere";

  const focusNeedsKey =
    focus === "dialog" ||
    (focus === "select" && key !== "Enter") ||
    (focus === "tick-box" && key === " ") ||
    (focus === "button" && (key === " " || input.type === "confirm"));
  return focusNeedsKey ? "page" : "room";
}

const sentence = new Sentence();

export const isMidSentence = (): boolean => sentence.isOpen(performance.now());

/** Whether a field is in use, so that closing its dialog would interrupt someone. */
export function isTyping(): boolean {
  const focus = currentFocus();
  return focus === "chat" || (isField(focus) && isMidSentence());
}

/** Keeps track of whether someone is writing, from each key and where it went. */
function followSentence(key: string, input: Input | null, focus: Focus, destination: Destination): void {
  const now = performance.now();
  const leavesText = key.startsWith("Arrow") && destination !== "page";
  if (leavesText || ["Enter", "Escape", "Tab"].includes(key)) sentence.end();
  else if (isField(focus) || destination === "nowhere") sentence.extend(now);
  else if (!input && key.length === 1 && focus !== "dialog" && focus !== "select")
    sentence.addStrayLetter(now);
}

/** What gamepads need of the open room. Their code is fetched when the first one is connected. */
export interface OpenRoom {
  room: InputTarget;
  holds: BoostHolds;
  guard: StartGuard;
  deliver(input: Input, source?: string): boolean;
}

export let openRoom: OpenRoom | null = null;

/** Sends the keyboard, pointers and gamepads to a room. Returns the way to stop. */
export function routeInputs(room: InputTarget): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let wasSteering = false;
  let roomUsedLastKey = false;
  const holds = new BoostHolds(room.boost);
  const guard = new StartGuard();
  const stopWatching = effect(() => (room.hasBoost() ? () => guard.raise(performance.now()) : undefined));

  const hasTurns = (): boolean => room.steersByTurns() && room.isSteering();

  function turn(seat: number, side: Direction, source: string): boolean {
    if (side === "up" || side === "down") return true;
    if (source) holds.holdIfKeptDown(source, seat);
    // A snake that points nowhere yet goes to that side of the screen.
    const heading = room.heading(seat) ?? boardDirection("up");
    return room.steer(seat, rotate(heading, side === "left" ? -1 : 1));
  }

  /** Every device's input ends here. `source` names the key, pointer or pad that holds a boost. Returns whether the room used it. */
  function deliver(input: Input, source = ""): boolean {
    if (input.type === "steer" && hasTurns()) return turn(input.player, input.direction, source);
    // A spectator's keys step through the standings, which do not turn with the board.
    if (input.type === "steer")
      return room.steer(input.player, room.isSteering() ? boardDirection(input.direction) : input.direction);
    if (input.type === "boost") holds.hold(source, input.player);
    else room.run(input);
    return true;
  }

  function onKey(event: KeyboardEvent): void {
    // A browser that fills in a form sends key events with no key.
    if (!event.key) return;
    const key = asLabelled(event, setsInUse(room.keySets(), room.seatCount()));
    const meaning = inputFor(key, room.keySets(), room.seatCount(), room.hasBoost());
    // Outside a challenge, the key for another try is a letter like any other.
    const input = meaning?.type === "retry" && !room.canRetry() ? null : meaning;
    const focus = currentFocus();
    const mayStart =
      event.key === " " && input?.type === "confirm" && (focus === "none" || focus === "button");
    if (mayStart && guard.blocks(performance.now())) {
      // It is held for no seat, so that its release presses no button either.
      holds.hold(event.code, -1);
      event.preventDefault();
      return;
    }
    const steering = room.isSteering();
    const destination = destinationOf(event.key, input, {
      focus,
      // Safari reports the key that ends a composition with `isComposing` off, and only this code marks it.
      composing: event.isComposing || event.keyCode === 229,
      midSentence: isMidSentence(),
      steering,
      firstKeyOfMatch: !wasSteering,
    });
    wasSteering = steering;
    // A held key counts as writing only inside a field.
    if (!event.repeat || isField(focus)) followSentence(event.key, input, focus, destination);

    if (destination === "leave-field") room.leaveField();
    const isForRoom = destination === "room" || (destination === "leave-field" && event.key !== "Escape");
    // A held key counts only once. Otherwise holding Q would both ask to leave and confirm it.
    if (!event.repeat) roomUsedLastKey = isForRoom && input !== null && deliver(input, event.code);
    if (roomUsedLastKey || destination === "nowhere") event.preventDefault();
  }

  /** A click into a field begins a sentence, and so does text that comes with no key. Any other click ends it. */
  function onClickOrText(): void {
    wasSteering = room.isSteering();
    if (isField(currentFocus())) sentence.extend(performance.now());
    else sentence.end();
  }

  watchFocus(signal);
  watchBoostHolds(holds, signal);
  addEventListener("keydown", onKey, { signal });
  addEventListener("pointerup", onClickOrText, { signal });
  addEventListener("input", onClickOrText, { signal });
  listenToPointers(
    {
      hasHalves: hasTurns,
      steer: (direction, source) => deliver({ type: "steer", player: 0, direction }, source),
      burst: () => room.hasBoost() && holds.burst(),
    },
    signal,
  );
  openRoom = { room, holds, guard, deliver };

  return () => {
    if (openRoom?.room === room) openRoom = null;
    listening.abort();
    stopWatching();
    sentence.end();
  };
}
