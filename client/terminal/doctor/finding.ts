export interface Finding {
  /** With a warning people can still play; with a fault they cannot. */
  verdict: "ok" | "warning" | "FAULT";
  text: string;
  fix?: string;
}

export const fine = (text: string): Finding => ({ verdict: "ok", text });
export const warning = (text: string, fix: string): Finding => ({ verdict: "warning", text, fix });
export const fault = (text: string, fix: string): Finding => ({ verdict: "FAULT", text, fix });
