/** Gives the modules the one thing that they read from the page: the server's catalogue. */

const page = await (await fetch(process.env.SERVER_URL)).text();
const [, textContent] = page.match(/<script id="catalogue".*?>(.*?)<\/script>/s);
globalThis.document = { getElementById: () => ({ textContent }) };
