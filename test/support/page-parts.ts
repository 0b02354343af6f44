// The parts of the page that many tests look for, found as a screen reader finds them.

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const region = (page, name) => page.getByRole("region", { name, exact: true });

export const boardOf = (page) => page.getByRole("img", { name: "The board" });
export const qrCodeOf = (page) => page.getByRole("img", { name: "QR code of the link" });
export const lobbyOf = (page) => region(page, "Game");
export const standingsOf = (page) => region(page, "Standings");
export const resultsOf = (page) => region(page, "Results");

/** The figures above the board, as one region for each player at this screen. */
export const figuresOf = (page) => page.getByRole("banner").getByRole("region");
/** Appears once the page knows that a player of its own has a snake. */
export const firstFigureOf = (page) => figuresOf(page).getByRole("definition").first();

/** What a screen reader is told as the game goes on. */
export const announcerOf = (page) => page.locator("p[aria-live=polite]").last();

/** The rows of a list or table that stand for the players at this screen. */
export const ownRowsIn = (part) => part.locator("[aria-current=true]");
/** People's names are set apart from the text around them, whichever way they are written. */
export const namesIn = (part) => part.locator("bdi").allTextContents();

/** The marks on a replay's timeline. They are for a pointer alone, and so have no role. */
export const deathMarksOf = (page) => page.getByTitle(/\sdies$/);

/** Whether the middle of a part is on the screen with nothing over it. */
export const isInView = (part) =>
  part.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
