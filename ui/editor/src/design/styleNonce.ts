/** The content security policy admits a style element only if it carries this. */
export const styleNonce =
  document.querySelector<HTMLElement>('meta[name="style-nonce"]')?.nonce ?? "";
