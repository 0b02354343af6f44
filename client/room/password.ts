// Some servers want a password before they create a room. It is asked for once, and kept until the page closes.
import { signal } from "@preact/signals";
import { ApiError } from "../platform/api.ts";

interface PasswordQuestion {
  /** Whether the server turned the last answer down. */
  again: boolean;
  /** `null` gives up. */
  answer(password: string | null): void;
}

/** Set while the page should ask for the password. */
export const passwordQuestion = signal<PasswordQuestion | null>(null);

let accepted: string | undefined;

function ask(again: boolean): Promise<string | null> {
  return new Promise((resolve) => {
    const answer = (password: string | null): void => {
      passwordQuestion.value = null;
      resolve(password);
    };
    passwordQuestion.value = { again, answer };
  });
}

/** Repeats `request` until the server takes its password. Returns `null` if the player gives up. */
export async function withPassword<T>(request: (password?: string) => Promise<T>): Promise<T | null> {
  let password: string | null | undefined = accepted;
  while (password !== null) {
    try {
      const result = await request(password);
      accepted = password;
      return result;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "wrong-password")) throw error;
      password = await ask(password !== undefined);
    }
  }
  return null;
}
