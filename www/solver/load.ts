export { loadWasm } from "#host";
export { startEarly } from "./client.ts";
