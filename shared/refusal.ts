export type RefusalCode =
  | "bad-replay"
  | "bad-json"
  | "bad-message"
  | "bad-request"
  | "bad-settings"
  | "bad-map"
  | "bad-protocol"
  | "not-joined"
  | "already-joined"
  | "not-a-player"
  | "not-host"
  | "not-allowed"
  | "hat-not-earned"
  | "too-fast"
  | "too-much-work"
  | "room-not-found"
  | "room-locked"
  | "room-full"
  | "kicked"
  | "banned"
  | "room-closed"
  | "room-moved"
  | "match-not-found"
  | "cup-not-found"
  | "day-not-found"
  | "code-not-found"
  | "damaged-record"
  | "unavailable"
  | "server-full"
  | "not-found"
  | "upgrade-required"
  | "wrong-password"
  | "wrong-origin"
  | "too-many-sockets";

export type Params = Record<string, string | number>;

/** A refusal as it is sent. A `template` is what to translate instead of the `message`, with a `{name}` for each of its `params`. */
export interface RefusalBody<Code extends string = string> {
  code: Code;
  message: string;
  template?: string;
  params?: Params;
}

/** The end of a message, which the page leaves out. */
export const fieldNote = (params?: Params): string => (params?.fields ? ` (${params.fields})` : "");

/** Input that is turned down. The message is fit to show to whoever sent it. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly template?: string;
  readonly params?: Params;

  /**
   * With `params`, the text is a template. A `message` beside it has the full English, with detail that is not translated.
   * Two params are special: `label` is itself a `msg`, and `fields` names the settings at fault, for programs only.
   */
  constructor(code: RefusalCode, text: string, params?: Params, message?: string) {
    super(
      message ??
        (params ? text.replace(/\{(\w+)\}/g, (_, name) => String(params[name])) + fieldNote(params) : text),
    );
    this.code = code;
    if (params) [this.template, this.params] = [text, params];
  }

  get body(): RefusalBody<RefusalCode> {
    const { code, message, template, params } = this;
    return params ? { code, message, template, params } : { code, message };
  }
}
