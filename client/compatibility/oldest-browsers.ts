/** The oldest browsers that the page is built for and checked against, by their names in MDN's data. */
export const OLDEST_BROWSERS = { safari: "15.4", safari_ios: "15.4", chrome: "108", firefox: "121" };
