import { ApiError, fetchSite } from "../platform/api.ts";
import { Observable } from "../platform/observable.ts";

interface Question {
  /** The last answer was turned down. */
  again: boolean;
  /** `null` gives up. */
  answer(password: string | null): void;
}

/** Asks for the server's password where creating a room needs one. It is remembered until the page closes. */
class PasswordPrompt extends Observable {
  question: Question | null = null;
  #accepted: string | undefined;

  /** Runs `request` until the server takes its password; `null` if the player gives up. */
  async authorize<T>(request: (password?: string) => Promise<T>): Promise<T | null> {
    const mustAsk = this.#accepted === undefined && (await fetchSite()).passwordRequired;
    let password = mustAsk ? await this.#ask(false) : this.#accepted;
    while (password !== null) {
      try {
        const result = await request(password);
        this.#accepted = password;
        return result;
      } catch (error) {
        if (!(error instanceof ApiError && error.code === "wrong-password")) throw error;
        password = await this.#ask(password !== undefined);
      }
    }
    return null;
  }

  #ask(again: boolean): Promise<string | null> {
    return new Promise((resolve) => {
      const answer = (password: string | null): void => {
        this.#show(null);
        resolve(password);
      };
      this.#show({ again, answer });
    });
  }

  #show(question: Question | null): void {
    this.question = question;
    this.notify();
  }
}

export const passwordPrompt = new PasswordPrompt();
