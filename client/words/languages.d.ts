/** Made by the build, from the files in `languages/`. */
declare module "virtual:languages" {
  export const LOADERS: Record<string, () => Promise<import("./t.ts").Language>>;
}
